/* Makes a working folder, and removes it with whatever a program left in it. */
#include "unix.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Each level holds a descriptor, so what lies deeper is moved to the top and removed from there. */
#define MAX_DEPTH 64

bool make_folder(const char *path) { return mkdir(path, 0700) == 0 || errno == EEXIST; }

DIR *list_folder(int fd) {
  int own = fcntl(fd, F_DUPFD_CLOEXEC, 0);
  DIR *folder = own < 0 ? NULL : fdopendir(own);
  if (folder) rewinddir(folder);
  return folder;
}

const char *next_name(DIR *folder) {
  for (struct dirent *entry; (entry = readdir(folder));) {
    if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) return entry->d_name;
  }
  return NULL;
}

/* False if `name` is a folder with something in it, which is then unlocked. */
static bool remove_at_once(int parent, const char *name) {
  if (unlinkat(parent, name, AT_REMOVEDIR) == 0) return true;
  if (errno == ENOTEMPTY || errno == EEXIST) return fchmodat(parent, name, 0700, 0) < 0;
  if (errno == ENOTDIR) unlinkat(parent, name, 0);
  return true;
}

static int open_folder(int parent, const char *name) {
  return openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
}

/* Returns whether something was moved to `top`. */
static bool remove_below(int top, int parent, int depth) {
  static unsigned moved_count;
  bool has_moved = false;
  DIR *folder = list_folder(parent);
  for (const char *name; folder && (name = next_name(folder));) {
    if (remove_at_once(parent, name)) continue;
    if (depth == MAX_DEPTH) {
      char new_name[32];
      snprintf(new_name, sizeof new_name, ".deep-%u", moved_count++);
      has_moved |= renameat(parent, name, top, new_name) == 0;
      continue;
    }
    int child = open_folder(parent, name);
    if (child < 0) continue;
    has_moved |= remove_below(top, child, depth + 1);
    close(child);
    unlinkat(parent, name, AT_REMOVEDIR);
  }
  if (folder) closedir(folder);
  return has_moved;
}

void remove_contents(int folder) {
  while (remove_below(folder, folder, 0)) continue;
}

void remove_tree(const char *path) {
  int folder = remove_at_once(AT_FDCWD, path) ? -1 : open_folder(AT_FDCWD, path);
  if (folder < 0) return;
  remove_contents(folder);
  close(folder);
  rmdir(path);
}

bool is_untouched(const char *path) {
  int fd = open_folder(AT_FDCWD, path);
  DIR *folder = fd < 0 ? NULL : fdopendir(fd);
  if (!folder) return false;
  struct stat facts;
  bool is_as_made = fstat(fd, &facts) == 0 && (facts.st_mode & 07777) == 0700 && !next_name(folder);
  closedir(folder);
  return is_as_made;
}
