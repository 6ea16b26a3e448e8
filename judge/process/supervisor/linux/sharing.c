/* What processes share: pipes, and memory that lasts across exec. */
#include "linux.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

bool make_pipe(int ends[2]) { return pipe2(ends, O_CLOEXEC) == 0; }

void *map_memory(int fd) {
  struct stat facts;
  if (fstat(fd, &facts) < 0) return NULL;
  void *memory = mmap(NULL, (size_t)facts.st_size, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
  return memory == MAP_FAILED ? NULL : memory;
}

void *share_memory(size_t size, int *fd) {
  *fd = memfd_create("jamjudge", MFD_CLOEXEC);
  void *memory = *fd >= 0 && ftruncate(*fd, (off_t)size) == 0 ? map_memory(*fd) : NULL;
  if (!memory && *fd >= 0) close(*fd);
  return memory;
}
