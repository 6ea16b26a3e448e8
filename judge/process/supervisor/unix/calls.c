/* The plain calls of ../common/system.h. */
#include "unix.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <time.h>
#include <unistd.h>

const char *last_error(void) { return strerror(errno); }

static long long read_clock_us(clockid_t clock) {
  struct timespec time;
  clock_gettime(clock, &time);
  return time.tv_sec * 1000000LL + time.tv_nsec / 1000;
}

long long now_us(void) { return read_clock_us(CLOCK_MONOTONIC); }

long long own_cpu_us(void) { return read_clock_us(CLOCK_PROCESS_CPUTIME_ID); }

void sleep_ms(int duration) { poll(NULL, 0, duration); }

/* In a session of its own, which makes it as hard to find as a child can be. */
bool start_probe(char *self, const char *name) {
  pid_t child = fork();
  if (child != 0) return child > 0;
  setsid();
  execl(self, self, "--probe", name, (char *)NULL);
  _exit(127);
}

File standard_output(void) { return STDOUT_FILENO; }

File open_input(const char *path) { return open(path, O_RDONLY | O_CLOEXEC); }

File create_output(const char *path) {
  /* Truncating would make ext4 flush the file to disk when it is closed. */
  unlink(path);
  return open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
}

FILE *create_stream(const char *path) {
  int fd = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
  return fd < 0 ? NULL : fdopen(fd, "w");
}

void close_file(File file) { close(file); }

long long file_size(File file) {
  struct stat facts;
  return fstat(file, &facts) == 0 && S_ISREG(facts.st_mode) ? facts.st_size : 0;
}

bool is_past_start(File file) { return lseek(file, 0, SEEK_CUR) > 0; }

bool is_disk_full(const Program *program, File output) {
  struct statvfs disk = {0};
  if (output >= 0) fstatvfs(output, &disk);
  /* A pipe has no blocks. */
  if (disk.f_blocks == 0 && program->fresh_folder) statvfs(program->folder, &disk);
  unsigned long long free_blocks = geteuid() == 0 ? disk.f_bfree : disk.f_bavail;
  return disk.f_blocks > 0 && free_blocks * disk.f_frsize < FULL_BELOW_BYTES;
}
