/* The one place where the supervisor waits, so that it always hears signals and the judge. */
#include "unix.h"

#include <unistd.h>

#define MAX_WAITS 8

/* Only the worker reads requests. */
bool hears_judge = false;

/* False at the end of its requests. */
static bool read_judge(void) {
  static char bytes[16384];
  ssize_t got = read(STDIN_FILENO, bytes, sizeof bytes);
  if (got > 0) add_to_inbox(bytes, (size_t)got);
  return got > 0;
}

/* Waits as poll does. Returns whether a signal came, such as that of a child's end. */
bool await_events(struct pollfd *waits, size_t count, int timeout_ms) {
  struct pollfd all[MAX_WAITS] = {
      {.fd = signal_fd, .events = POLLIN},
      {.fd = hears_judge ? STDIN_FILENO : -1, .events = POLLIN},
  };
  for (size_t i = 0; i < count; i++) all[2 + i] = (struct pollfd){.fd = waits[i].fd, .events = waits[i].events};
  poll(all, (nfds_t)(2 + count), timeout_ms);
  for (size_t i = 0; i < count; i++) waits[i].revents = all[2 + i].revents;
  if (all[1].revents && !read_judge()) {
    hears_judge = false;
    shutting_down = true;
  }
  if (all[0].revents) read_signals();
  return all[0].revents;
}

void await_judge(void) { await_events(NULL, 0, -1); }

/* For when nothing more will be served: the judge sends unanswered requests to the next supervisor. */
bool judge_has_gone(void) {
  while (poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, 0) > 0) {
    if (!read_judge()) return true;
  }
  return false;
}
