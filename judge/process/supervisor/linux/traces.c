/* What a program can leave in a sandbox after all its processes have ended. Only a lent folder is wiped:
 * a sandbox serves another run only if none of the rest has changed. */
#include "linux.h"

#include <fcntl.h>
#include <ftw.h>
#include <sched.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>
#include <sys/xattr.h>
#include <unistd.h>

#define IOPRIO_OF_PROCESS 1

/* A state that fills all of this counts as changed. */
static struct State {
  size_t length;
  char bytes[32768];
} first_state, state;

static void note_bytes(const void *bytes, size_t length) {
  length = (size_t)smaller((long long)length, (long long)(sizeof state.bytes - state.length));
  memcpy(state.bytes + state.length, bytes, length);
  state.length += length;
}

static void note_file(const char *path) {
  int fd = open(path, O_RDONLY | O_CLOEXEC);
  ssize_t got = read(fd, state.bytes + state.length, sizeof state.bytes - state.length);
  state.length += (size_t)larger(got, 0);
  close(fd);
}

static int note_entry(const char *path, const struct stat *facts, int kind, struct FTW *place) {
  (void)place;
  const long long numbers[] = {kind, (long long)facts->st_ino, facts->st_mode, llistxattr(path, NULL, 0)};
  note_bytes(path, strlen(path));
  note_bytes(numbers, sizeof numbers);
  note_bytes(&facts->st_mtim, sizeof facts->st_mtim);
  note_bytes(&facts->st_ctim, sizeof facts->st_ctim);
  return state.length == sizeof state.bytes;
}

static bool read_state(void) {
  state.length = 0;
  /* System V objects, and packets on loopback, after which a closed port lingers. */
  const char *files[] = {"/proc/sysvipc/shm", "/proc/sysvipc/sem", "/proc/sysvipc/msg", "/proc/net/dev"};
  for (size_t i = 0; i < LENGTH(files); i++) note_file(files[i]);
  /* A program may change how its keeper is scheduled, which the next one would inherit. */
  cpu_set_t cores = {0};
  sched_getaffinity(0, sizeof cores, &cores);
  const long scheduling[] = {getpriority(PRIO_PROCESS, 0), sched_getscheduler(0),
                             syscall(SYS_ioprio_get, IOPRIO_OF_PROCESS, 0)};
  note_bytes(&cores, sizeof cores);
  note_bytes(scheduling, sizeof scheduling);
  note_file("/proc/self/oom_score_adj");
  struct statvfs room;
  if (statvfs("/tmp", &room) < 0) return false;
  note_bytes(&room.f_ffree, sizeof room.f_ffree);
  return nftw("/tmp", note_entry, 8, FTW_PHYS | FTW_MOUNT) == 0;
}

void remember_sandbox(void) {
  if (read_state()) first_state = state;
}

/* False if it is not as it was mounted afterwards. */
bool clear_lent(const char *path) {
  int folder = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
  if (folder < 0) return false;
  remove_contents(folder);
  bool is_plain = flistxattr(folder, NULL, 0) <= 0 && futimens(folder, NULL) == 0;
  close(folder);
  return is_plain && is_untouched(path);
}

bool is_sandbox_as_new(void) {
  return read_state() && state.length == first_state.length && memcmp(state.bytes, first_state.bytes, state.length) == 0;
}
