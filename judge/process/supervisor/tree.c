/* Finds, measures and ends all the processes below this one. */
#include "supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define GIVE_UP_KILLING_US 10000000

typedef struct {
  char state;
  int parent, group, threads;
  long long cpu_ticks, resident_pages;
} Stat;

static pid_t members[4096];
static size_t member_count;
static long long shared_kb, earlier_shared_kb;

static bool read_proc(pid_t pid, const char *name, char *into, size_t size) {
  char path[64];
  snprintf(path, sizeof path, "/proc/%d/%s", (int)pid, name);
  int fd = open(path, O_RDONLY | O_CLOEXEC);
  if (fd < 0) return false;
  ssize_t got = read(fd, into, size - 1);
  close(fd);
  into[got > 0 ? got : 0] = '\0';
  return got > 0;
}

static bool read_stat(pid_t pid, const char *name, Stat *stat) {
  char line[1024];
  /* The command's name comes before the fields and may hold anything, brackets too. */
  const char *fields = read_proc(pid, name, line, sizeof line) ? strrchr(line, ')') : NULL;
  long long ticks[4];
  if (!fields || sscanf(fields, ") %c %d %d %*s %*s %*s %*s %*s %*s %*s %*s %lld %lld %lld %lld %*s %*s %d %*s %*s %*s %lld",
                        &stat->state, &stat->parent, &stat->group, &ticks[0], &ticks[1], &ticks[2], &ticks[3],
                        &stat->threads, &stat->resident_pages) != 9) {
    return false;
  }
  stat->cpu_ticks = ticks[0] + ticks[1] + ticks[2] + ticks[3];
  return true;
}

/* The next numeric name in a folder of /proc, or 0 after the last, which also closes it. */
static pid_t next_pid(DIR *folder) {
  if (!folder) return 0;
  for (struct dirent *entry; (entry = readdir(folder));) {
    pid_t pid = atoi(entry->d_name);
    if (pid > 0) return pid;
  }
  closedir(folder);
  return 0;
}

static bool is_member(pid_t pid) {
  for (size_t i = 0; i < member_count; i++) {
    if (members[i] == pid) return true;
  }
  return false;
}

static pid_t newest_pid(void) {
  char line[128] = "";
  FILE *file = fopen("/proc/loadavg", "re");
  const char *last = file && fgets(line, sizeof line, file) ? strrchr(line, ' ') : NULL;
  if (file) fclose(file);
  return last ? atoi(last) : 0;
}

/* Not every kernel lists a process's children, so look through the processes younger than `root`. */
void find_descendants(pid_t root) {
  if (member_count == 0) members[member_count++] = root;
  pid_t newest = newest_pid(), self = getpid();
  if (newest == root) return;
  DIR *all = opendir("/proc");
  for (pid_t pid; (pid = next_pid(all));) {
    bool is_younger = pid > root || (newest < root && pid <= newest);
    Stat stat;
    if (!is_younger || member_count == LENGTH(members) || is_member(pid)) continue;
    if (read_stat(pid, "stat", &stat) && (stat.parent == self || is_member(stat.parent))) {
      members[member_count++] = pid;
    }
  }
}

/* A process whose first thread has ended looks dead and empty, so the other threads speak for it. */
static void read_threads(pid_t pid, Stat *process) {
  char name[64];
  snprintf(name, sizeof name, "/proc/%d/task", (int)pid);
  DIR *threads = opendir(name);
  for (pid_t thread; (thread = next_pid(threads));) {
    Stat stat;
    snprintf(name, sizeof name, "task/%d/stat", (int)thread);
    if (process->state == 'R' || !read_stat(pid, name, &stat)) continue;
    if (stat.state == 'R') process->state = 'R';
    if (stat.resident_pages > process->resident_pages) process->resident_pages = stat.resident_pages;
  }
}

static long long resident_kb(const Stat *stat) { return stat->resident_pages * (sysconf(_SC_PAGESIZE) / 1024); }

/* Forked processes share pages. The proportional size counts each page once among them. */
static long long shared_memory_kb(void) {
  long long total = 0;
  for (size_t i = 0; i < member_count; i++) {
    char text[2048];
    const char *line = read_proc(members[i], "smaps_rollup", text, sizeof text) ? strstr(text, "\nPss:") : NULL;
    Stat stat;
    if (line) total += atoll(line + strlen("\nPss:"));
    /* A process can hide that file from others, but not its resident size. */
    else if (read_stat(members[i], "stat", &stat)) total += resident_kb(&stat);
  }
  return total;
}

Usage sample_descendants(bool is_survey) {
  Usage usage = {0};
  size_t alive = 0;
  for (size_t i = 0; i < member_count; i++) {
    Stat stat;
    if (!read_stat(members[i], "stat", &stat)) continue;
    members[alive++] = members[i];
    usage.cpu_us += stat.cpu_ticks * 1000000 / sysconf(_SC_CLK_TCK);
    usage.tasks += stat.threads;
    if (stat.threads > 1 && (stat.state == 'Z' || (is_survey && stat.state != 'R'))) read_threads(members[i], &stat);
    if (resident_kb(&stat) > usage.memory_kb) usage.memory_kb = resident_kb(&stat);
    /* `D` is a wait for the disk, but also a parent's wait for its vforked child. */
    usage.busy = usage.busy || stat.state == 'R' || (stat.state == 'D' && member_count == 1);
  }
  member_count = alive;

  /* Reading the proportional size walks the page tables, so it is done on surveys alone. As with
   * any figure, it counts once two readings in a row reach it. */
  if (member_count < 2) shared_kb = earlier_shared_kb = 0;
  else if (is_survey) {
    long long reading = shared_memory_kb();
    shared_kb = reading < earlier_shared_kb ? reading : earlier_shared_kb;
    earlier_shared_kb = reading;
  }
  if (shared_kb > usage.memory_kb) usage.memory_kb = shared_kb;
  return usage;
}

static bool holds(pid_t pid, const struct stat *file) {
  char path[64];
  snprintf(path, sizeof path, "/proc/%d/fd", (int)pid);
  DIR *descriptors = opendir(path);
  if (!descriptors) return errno != ENOENT;
  bool is_held = false;
  for (const char *name; !is_held && (name = next_name(descriptors));) {
    struct stat held;
    is_held = fstatat(dirfd(descriptors), name, &held, 0) == 0 && held.st_ino == file->st_ino && held.st_dev == file->st_dev;
  }
  closedir(descriptors);
  return is_held;
}

/* Whether any of them has this file open. One that cannot be looked into is taken to. */
bool descendants_hold(const struct stat *file) {
  for (size_t i = 0; i < member_count; i++) {
    if (holds(members[i], file)) return true;
  }
  return false;
}

/* Reaps one ended child, adopted or not, and adds what it used. Returns as waitpid does. */
pid_t reap_one(int *status, Outcome *outcome) {
  struct rusage used;
  pid_t pid = wait4(-1, status, WNOHANG | __WALL, &used);
  if (pid <= 0) return pid;
  outcome->cpu_us += (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000000LL + used.ru_utime.tv_usec +
                     used.ru_stime.tv_usec;
  if (used.ru_maxrss > outcome->memory_kb) outcome->memory_kb = used.ru_maxrss;
  return pid;
}

static void kill_children(void) {
  pid_t self = getpid(), own_group = getpgrp();
  /* For process 1 of a sandbox, -1 means all else in that sandbox, and in one step. */
  if (is_confined && self == 1) {
    kill(-1, SIGKILL);
    return;
  }
  DIR *all = opendir("/proc");
  for (pid_t pid; (pid = next_pid(all));) {
    Stat stat;
    if (!read_stat(pid, "stat", &stat) || stat.parent != self) continue;
    /* Killing the whole group at once outruns a program that forks as fast as it is killed. */
    if (stat.group > 1 && stat.group != own_group) kill(-stat.group, SIGKILL);
    kill(pid, SIGKILL);
  }
}

/* Each child that dies leaves its own children to this process, until none is left. */
void end_descendants(pid_t program, Outcome *outcome) {
  long long deadline = now_us() + GIVE_UP_KILLING_US;
  int status;
  for (pid_t pid; (pid = reap_one(&status, outcome)) >= 0 && now_us() < deadline;) {
    if (pid > 0) {
      if (pid == program) outcome->status = status;
      continue;
    }
    kill_children();
    poll(&(struct pollfd){.fd = signal_fd, .events = POLLIN}, 1, 5);
    read_signals();
  }
  member_count = 0;
  shared_kb = earlier_shared_kb = 0;
}
