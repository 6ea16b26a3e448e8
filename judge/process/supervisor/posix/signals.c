/* A handler notes each signal and writes to a pipe, which ends the wait. */
#include "../unix/unix.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

/* Nothing tells a process of its parent's death, so a timer has it look. */
#define LOOK_FOR_PARENT_US 250000

int signal_fd = -1;
static volatile sig_atomic_t bell = -1, must_end;
static pid_t expected_parent;

static void note_signal(int number) {
  int cause = errno;
  if (number == SIGTERM || number == SIGINT || number == SIGHUP) must_end = true;
  /* A full pipe has rung already. */
  while (write(bell, "", 1) < 0 && errno == EINTR) continue;
  errno = cause;
}

/* Each process needs its own, or one would take the other's news. */
static void hang_bell(void) {
  int ends[2], old_bell = bell;
  if (!make_pipe(ends)) _exit(1);
  for (int end = 0; end < 2; end++) fcntl(ends[end], F_SETFL, O_NONBLOCK);
  bell = ends[1];
  close(old_bell);
  close(signal_fd);
  signal_fd = ends[0];
}

void take_over_signals(void) {
  hang_bell();
  /* An ignored signal stays ignored across exec, and Node ignores SIGPIPE and SIGXFSZ. */
  for (int number = 1; number < 32; number++) signal(number, SIG_DFL);
  const int taken[] = {SIGCHLD, SIGTERM, SIGINT, SIGHUP, SIGPIPE, SIGALRM};
  struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
  sigemptyset(&action.sa_mask);
  for (size_t i = 0; i < LENGTH(taken); i++) sigaction(taken[i], &action, NULL);
  sigprocmask(SIG_SETMASK, &action.sa_mask, NULL);
}

void read_signals(void) {
  char rings[64];
  while (read(signal_fd, rings, sizeof rings) == sizeof rings) continue;
  if (must_end || (expected_parent && getppid() != expected_parent)) shutting_down = true;
}

/* Its session is how descendants.c knows what a killed worker has left. The judge has usually made it already. */
void become_guardian(void) {
  if (getsid(0) != getpid() && setsid() < 0) _exit(1);
}

void become_keeper(pid_t parent) {
  hang_bell();
  expected_parent = parent;
  struct timeval period = {.tv_usec = LOOK_FOR_PARENT_US};
  setitimer(ITIMER_REAL, &(struct itimerval){period, period}, NULL);
}
