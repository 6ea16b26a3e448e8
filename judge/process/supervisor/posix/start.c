/* Starts a program in a process group of its own, within the supervisor's session. */
#include "../unix/unix.h"

#include <errno.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

pid_t start_program(const Program *program, const int stdio[3], const Pairing *pairing) {
  /* Exec closes this pipe. If it fails, the cause comes through. */
  int report[2];
  if (!make_pipe(report)) return -1;
  pid_t pid = fork();
  int cause = errno;
  if (pid == 0) {
    setpgid(0, 0);
    environ = program->envp;
    if (enter_program(program, stdio, pairing)) execvp(program->argv[0], program->argv);
    cause = errno;
    _exit(write(report[1], &cause, sizeof cause) > 0 ? 127 : 126);
  }
  close(report[1]);
  if (pid > 0 && read(report[0], &cause, sizeof cause) > 0) {
    waitpid(pid, NULL, 0);
    pid = -1;
  }
  close(report[0]);
  errno = cause;
  return pid;
}
