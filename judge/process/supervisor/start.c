/* Starts one program under its resource limits. */
#include "supervisor.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* Files that a program writes for itself may be this much larger than its output. */
#define SCRATCH_ALLOWANCE (256LL << 20)
/* A keeper holds about twenty. */
#define KEEPER_DESCRIPTORS 64

void set_fault(Outcome *outcome, const char *action, const char *path) {
  snprintf(outcome->fault, sizeof outcome->fault, "cannot %s %.220s: %s", action, path, strerror(errno));
}

static void limit(int resource, long long wanted, bool is_final) {
  struct rlimit current;
  getrlimit(resource, &current);
  current.rlim_cur = (rlim_t)wanted < current.rlim_max ? (rlim_t)wanted : current.rlim_max;
  if (is_final) current.rlim_max = current.rlim_cur;
  setrlimit(resource, &current);
}

static void set_limits(const Program *program) {
  /* No RLIMIT_AS: Node, Java, Go and sanitizers reserve far more than they touch. */
  limit(RLIMIT_STACK, program->memory_kb * 1024, false);
  /* These two are backstops; the watch loop holds the exact limits. */
  limit(RLIMIT_CPU, program->cpu_ms / 1000 + 3, false);
  limit(RLIMIT_FSIZE, program->output_bytes + SCRATCH_ALLOWANCE, is_confined);
}

/* Runs in the vforked child, and returns only if the program could not be started. */
static void become_program(const Program *program, const int stdio[3], const Pairing *pairing) {
  /* Linux schedules each session as a group, and switching between two makes a round trip a third slower.
   * The supervisor's own session has no terminal either. A confined program must not crowd out its keeper. */
  if (pairing && !is_confined) setpgid(0, 0);
  else setsid();
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  for (int fd = 0; fd < 3; fd++) dup2(stdio[fd], fd);
  /* Close-on-exec would be too late: a script's first line can name /proc/self/fd/N. */
  for (int fd = 3; is_confined && fd < KEEPER_DESCRIPTORS; fd++) close(fd);
  if (!program->is_unlimited) set_limits(program);
  /* An interactor must live to give its ruling, whatever the solution does to the pipes. */
  if (pairing && pairing->side == INTERACTOR) signal(SIGPIPE, SIG_IGN);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);
  if (chdir(program->folder) == 0) execvpe(program->argv[0], program->argv, program->envp);
}

pid_t start_program(const Program *program, const int stdio[3], const Pairing *pairing, Outcome *outcome) {
  /* The child shares this memory until it execs, which is how it reports a failure. */
  static volatile int start_error;
  start_error = 0;
  pid_t pid = vfork();
  if (pid == 0) {
    become_program(program, stdio, pairing);
    start_error = errno;
    _exit(127);
  }
  if (pid > 0 && start_error == 0) return pid;
  if (pid > 0) {
    waitpid(pid, NULL, 0);
    errno = start_error;
  }
  set_fault(outcome, "start", program->argv[0]);
  return -1;
}
