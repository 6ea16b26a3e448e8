/* Starts a program with vfork, which copies nothing. */
#include "linux.h"

#include <errno.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

/* A keeper holds about twenty. */
#define KEEPER_DESCRIPTORS 64

/* Runs in the vforked child, and returns only if the program could not be started. */
static void become_program(const Program *program, const int stdio[3], const Pairing *pairing) {
  /* Linux schedules each session as a group, and switching between two makes a round trip a third slower.
   * The supervisor's own session has no terminal either. A confined program must not crowd out its keeper. */
  if (pairing && !is_confined) setpgid(0, 0);
  else setsid();
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (!enter_program(program, stdio, pairing)) return;
  /* Close-on-exec would be too late: a script's first line can name /proc/self/fd/N. */
  for (int fd = 3; is_confined && fd < KEEPER_DESCRIPTORS; fd++) close(fd);
  execvpe(program->argv[0], program->argv, program->envp);
}

pid_t start_program(const Program *program, const int stdio[3], const Pairing *pairing) {
  /* The child shares this memory until it execs, which is how it reports a failure. */
  static volatile int start_error;
  start_error = 0;
  pid_t pid = vfork();
  if (pid == 0) {
    become_program(program, stdio, pairing);
    start_error = errno;
    _exit(127);
  }
  if (pid < 0 || start_error == 0) return pid;
  waitpid(pid, NULL, 0);
  errno = start_error;
  return -1;
}
