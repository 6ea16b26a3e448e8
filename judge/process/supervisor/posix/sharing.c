/* What processes share: pipes and memory. */
#include "../unix/unix.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

/* The supervisor has one thread, so nothing forks between these calls. */
bool make_pipe(int ends[2]) {
  return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 && fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

/* With no sandbox to hand it to, it needs no descriptor. */
void *share_memory(size_t size, int *fd) {
  *fd = -1;
  void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
  return memory == MAP_FAILED ? NULL : memory;
}
