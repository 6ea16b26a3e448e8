/* Copies a folder into or out of the sandbox. What comes out is safe to read: folders, plain files
 * that their owner may open, and links that lead only downwards. */
#include "linux.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#define MAX_COPIED_DEPTH 32
/* What a name costs on a disk, so that a million empty files do not come for free. */
#define ENTRY_BYTES 16384

static bool copy_folder(int from, int to, long long *room, int depth);

static bool copy_link(int from, int to, const char *name) {
  char target[PATH_MAX] = {0};
  if (readlinkat(from, name, target, sizeof target - 1) < 0) return false;
  return *target == '/' || strstr(target, "..") || symlinkat(target, to, name) == 0;
}

bool copy_bytes(int from, int to) {
  ssize_t sent;
  while ((sent = sendfile(to, from, NULL, 1 << 30)) > 0) continue;
  return sent == 0;
}

static bool copy_entry(int from, int to, const char *name, long long *room, int depth) {
  struct stat facts;
  if (fstatat(from, name, &facts, AT_SYMLINK_NOFOLLOW) < 0) return false;
  *room -= ENTRY_BYTES + facts.st_size;
  if (*room < 0 || depth > MAX_COPIED_DEPTH) {
    errno = *room < 0 ? EFBIG : ENAMETOOLONG;
    return false;
  }
  if (S_ISLNK(facts.st_mode)) return copy_link(from, to, name);
  bool is_folder = S_ISDIR(facts.st_mode);
  if (!is_folder && !S_ISREG(facts.st_mode)) return true;

  mode_t mode = is_folder || facts.st_mode & S_IXUSR ? 0755 : 0644;
  if ((facts.st_mode & mode & S_IRWXU) != (mode & S_IRWXU)) fchmodat(from, name, mode, 0);
  if (is_folder && mkdirat(to, name, mode) < 0) return false;
  int source = openat(from, name, O_RDONLY | O_NOFOLLOW);
  int copy = openat(to, name, is_folder ? O_RDONLY | O_NOFOLLOW : O_WRONLY | O_CREAT | O_EXCL, mode);
  bool ok = source >= 0 && copy >= 0 &&
            (is_folder ? copy_folder(source, copy, room, depth + 1) : copy_bytes(source, copy));
  int cause = errno;
  close(source);
  close(copy);
  errno = cause;
  return ok;
}

static bool copy_folder(int from, int to, long long *room, int depth) {
  DIR *folder = list_folder(from);
  bool ok = folder != NULL;
  for (const char *name; ok && (name = next_name(folder));) ok = copy_entry(from, to, name, room, depth);
  if (folder) closedir(folder);
  return ok;
}

bool copy_contents(int from, int to, long long *room) { return copy_folder(from, to, room, 0); }
