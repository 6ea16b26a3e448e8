/* Whether a process waits for something that only another process of the run, or its partner, can do.
 * A wait that a clock or the outside world may end is not such a one, and nor is anything unknown. */
#include "procfs.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

/* These threads of the JVM keep waking by the clock, and run none of the program's code. */
#define JVM_CLOCK "VM Periodic Tas"
static const char *const JVM_CHORES[] = {"VM Thread",   "Common-Cleaner", "Monitor Deflati", "Sweeper thread",
                                         "C1 Compiler", "C2 Compiler",    "Service Thread"};
/* Go's monitor sleeps for exactly this long when no timer is set. */
#define GO_MONITOR_SLEEP_S 60

typedef struct {
  long number;
  unsigned long long arguments[6];
} Call;

static bool starts_with(const char *text, const char *start) { return strncmp(text, start, strlen(start)) == 0; }

static bool is_open_as(pid_t pid, int fd, const char *kind) {
  char path[64], target[64] = "";
  snprintf(path, sizeof path, "/proc/%d/fd/%d", (int)pid, fd);
  return readlink(path, target, sizeof target - 1) > 0 && starts_with(target, kind);
}

/* A client of Docker or ssh waits for work that is done elsewhere. */
static bool may_hear_from_outside(pid_t pid) {
  char path[64];
  snprintf(path, sizeof path, "/proc/%d/fd", (int)pid);
  DIR *descriptors = opendir(path);
  bool may = !descriptors;
  for (const char *name; !may && (name = next_name(descriptors));) {
    may = is_open_as(pid, atoi(name), "socket:") || is_open_as(pid, atoi(name), "anon_inode:[timerfd]");
  }
  if (descriptors) closedir(descriptors);
  return may;
}

static bool is_go_monitor(pid_t pid, unsigned long long timeout_address) {
  char path[64];
  snprintf(path, sizeof path, "/proc/%d/mem", (int)pid);
  struct timespec timeout;
  int memory = open(path, O_RDONLY | O_CLOEXEC);
  bool is_read = pread(memory, &timeout, sizeof timeout, (off_t)timeout_address) == sizeof timeout;
  close(memory);
  return is_read && timeout.tv_sec == GO_MONITOR_SLEEP_S && timeout.tv_nsec == 0;
}

static bool is_endless(pid_t pid, const Call *call) {
  const unsigned long long *argument = call->arguments;
  switch (call->number) {
    case SYS_read: case SYS_readv: case SYS_write: case SYS_writev:
      return is_open_as(pid, (int)argument[0], "pipe:");
    case SYS_wait4: case SYS_waitid: return true;
    case SYS_futex: return !argument[3] || is_go_monitor(pid, argument[3]);
    case SYS_ppoll: return !argument[2] && !may_hear_from_outside(pid);
    case SYS_pselect6: return !argument[4] && !may_hear_from_outside(pid);
#if defined SYS_poll && defined SYS_epoll_wait
    case SYS_poll: return (int)argument[2] < 0 && !may_hear_from_outside(pid);
    case SYS_epoll_wait:
#endif
    case SYS_epoll_pwait: return (int)argument[3] < 0 && !may_hear_from_outside(pid);
    default: return false;
  }
}

static bool read_call(pid_t pid, pid_t thread, Call *call) {
  char name[64], line[256];
  unsigned long long *argument = call->arguments;
  snprintf(name, sizeof name, "task/%d/syscall", (int)thread);
  return read_proc(pid, name, line, sizeof line) &&
         sscanf(line, "%ld %llx %llx %llx %llx %llx", &call->number, &argument[0], &argument[1], &argument[2],
                &argument[3], &argument[4]) == 6;
}

static bool is_thread_waiting(pid_t pid, pid_t thread, long long *wakings) {
  char name[64], status[4096];
  snprintf(name, sizeof name, "task/%d/status", (int)thread);
  const char *count = read_proc(pid, name, status, sizeof status) ? strstr(status, "\nvoluntary_ctxt_switches:") : NULL;
  if (!count) return false;
  const char *title = status + strlen("Name:\t");
  if (starts_with(title, JVM_CLOCK) || strstr(status, "\nState:\tZ")) return true;
  Call call;
  if (!read_call(pid, thread, &call)) return false;
  for (size_t i = 0; i < LENGTH(JVM_CHORES); i++) {
    if (starts_with(title, JVM_CHORES[i])) return call.number == SYS_futex;
  }
  *wakings += thread + atoll(strchr(count, ':') + 1);
  return is_endless(pid, &call);
}

bool waits_for_others(pid_t pid, long long *wakings) {
  char path[64];
  snprintf(path, sizeof path, "/proc/%d/task", (int)pid);
  DIR *threads = opendir(path);
  bool waits = threads != NULL;
  for (pid_t thread; (thread = next_pid(threads));) waits = waits && is_thread_waiting(pid, thread, wakings);
  return waits;
}
