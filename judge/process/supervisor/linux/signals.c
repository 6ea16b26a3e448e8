/* Signals are read from a descriptor. With no handler anywhere, vfork is safe and no wait is cut short. */
#include "linux.h"

#include <signal.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <unistd.h>

int signal_fd = -1;
bool is_confined = false;

void take_over_signals(void) {
  /* An ignored signal stays ignored across exec, and Node ignores SIGPIPE and SIGXFSZ. */
  for (int number = 1; number < 32; number++) signal(number, SIG_DFL);
  const int taken[] = {SIGCHLD, SIGTERM, SIGINT, SIGHUP, SIGPIPE};
  sigset_t set;
  sigemptyset(&set);
  for (size_t i = 0; i < LENGTH(taken); i++) sigaddset(&set, taken[i]);
  sigprocmask(SIG_BLOCK, &set, NULL);
  signal_fd = signalfd(-1, &set, SFD_NONBLOCK | SFD_CLOEXEC);
}

void read_signals(void) {
  struct signalfd_siginfo arrived[8];
  ssize_t bytes = read(signal_fd, arrived, sizeof arrived);
  /* A sandbox is ended with SIGKILL, so any other signal to its keeper comes from the program. */
  if (is_confined) return;
  for (ssize_t i = 0; i < bytes / (ssize_t)sizeof *arrived; i++) {
    if (arrived[i].ssi_signo != SIGCHLD && arrived[i].ssi_signo != SIGPIPE) shutting_down = true;
  }
}

void become_guardian(void) { prctl(PR_SET_CHILD_SUBREAPER, 1); }

/* A keeper adopts the orphans of its programs, so that none escapes by setsid or a double fork. */
void become_keeper(pid_t parent) {
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  /* The parent may have died before the line above. */
  if (getppid() != parent) shutting_down = true;
}
