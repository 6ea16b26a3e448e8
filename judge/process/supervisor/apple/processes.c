/* Other processes as macOS shows them through libproc. Nothing else in the supervisor is Apple's alone. */
#include "../unix/unix.h"

#include <errno.h>
#include <libproc.h>
#include <mach/mach_time.h>
#include <unistd.h>

/* The kernel lists the newest first, so those after this process are too old to be ours. */
size_t list_processes(pid_t older, const pid_t **pids) {
  static pid_t all[1 << 14], found[LENGTH(all)];
  (void)older;
  int total = proc_listallpids(all, sizeof all), count = 0;
  while (count < total && all[count] != getpid()) count++;
  for (int i = 0; i < count; i++) found[i] = all[count - 1 - i];
  *pids = found;
  return (size_t)count;
}

static bool read_usage(pid_t pid, struct rusage_info_v2 *used) {
  return proc_pid_rusage(pid, RUSAGE_INFO_V2, (rusage_info_t *)used) == 0;
}

/* It fails for a zombie, which so counts as gone. */
bool read_process(pid_t pid, Process *process) {
  struct proc_taskallinfo info;
  struct rusage_info_v2 used;
  if (proc_pidinfo(pid, PROC_PIDTASKALLINFO, 0, &info, sizeof info) != sizeof info || !read_usage(pid, &used)) return false;
  /* Times are in ticks, which are nanoseconds on Intel only. */
  mach_timebase_info_data_t tick;
  mach_timebase_info(&tick);
  uint64_t ticks = used.ri_user_time + used.ri_system_time + used.ri_child_user_time + used.ri_child_system_time;
  *process = (Process){.parent = (pid_t)info.pbsd.pbi_ppid,
                       .group = (pid_t)info.pbsd.pbi_pgid,
                       .threads = info.ptinfo.pti_threadnum,
                       .is_running = info.ptinfo.pti_numrunning > 0,
                       .cpu_us = (long long)(ticks * tick.numer / tick.denom / 1000),
                       /* The footprint includes pages that have been compressed. */
                       .resident_kb = larger((long long)used.ri_resident_size, (long long)used.ri_phys_footprint) / 1024};
  return true;
}

/* `read_process` speaks for all threads already. */
void read_threads(pid_t pid, Process *process) { (void)pid, (void)process; }

long long own_share_kb(pid_t pid) {
  struct rusage_info_v2 used;
  return read_usage(pid, &used) ? (long long)used.ri_phys_footprint / 1024 : 0;
}

/* It is in bytes here. */
long long peak_kb(const struct rusage *used) { return used->ru_maxrss / 1024; }

static uint64_t pipe_at(pid_t pid, int fd) {
  struct pipe_fdinfo info;
  return proc_pidfdinfo(pid, fd, PROC_PIDFDPIPEINFO, &info, sizeof info) == sizeof info ? info.pipeinfo.pipe_handle : 0;
}

PipeId identify_pipe(int fd) { return (PipeId){.node = pipe_at(getpid(), fd)}; }

Holding holds_pipe(pid_t pid, PipeId pipe) {
  struct proc_fdinfo files[256];
  int bytes = proc_pidinfo(pid, PROC_PIDLISTFDS, 0, files, sizeof files);
  if (!pipe.node || (bytes <= 0 && errno == EPERM)) return MAY_HOLD;
  for (int i = 0; i < bytes / (int)sizeof *files; i++) {
    if (files[i].proc_fdtype == PROX_FDTYPE_PIPE && pipe_at(pid, files[i].proc_fd) == pipe.node) return HOLDS;
  }
  return HOLDS_NOT;
}

/* What a thread waits for cannot be read here. */
bool waits_for_others(pid_t pid, long long *wakings) {
  (void)pid, (void)wakings;
  return false;
}
