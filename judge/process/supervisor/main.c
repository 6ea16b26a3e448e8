/* usage: supervisor SCRATCH_FOLDER, or inside a sandbox: supervisor --keeper
 *
 * Two processes watch each other: a worker that serves requests, and its parent, a guardian.
 * Whichever is killed, the other ends every program. When the judge goes, so does its scratch folder. */
#include "supervisor.h"

#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static void serve(void) {
  static DialogueOutcome outcome;
  Request request;
  while (!shutting_down && read_request(&request)) {
    if (request.is_dialogue) run_dialogue(&request, &outcome);
    else run_batch(&request.program, &outcome.solution);
    if (!shutting_down) {
      if (request.is_dialogue) reply_dialogue(&outcome);
      else reply_run(&outcome.solution);
    }
    free_request(&request);
  }
}

static void guard(pid_t worker) {
  static Outcome ignored;
  while (!shutting_down && waitpid(worker, NULL, WNOHANG) == 0) {
    poll(&(struct pollfd){.fd = signal_fd, .events = POLLIN}, 1, -1);
    read_signals();
  }
  end_descendants(0, &ignored);
}

static bool judge_has_gone(void) {
  return poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLRDHUP}, 1, 0) > 0;
}

/* Whatever started the judge may have left descriptors open, and no program is to get them. */
static void close_inherited(void) {
  DIR *open_ones = opendir("/proc/self/fd");
  for (const char *name; open_ones && (name = next_name(open_ones));) {
    if (atoi(name) > STDERR_FILENO && atoi(name) != dirfd(open_ones)) close(atoi(name));
  }
  if (open_ones) closedir(open_ones);
}

int main(int argc, char **argv) {
  if (argc != 2) {
    fputs("This program is started by jamjudge.\n", stderr);
    return 2;
  }
  if (strcmp(argv[1], "--keeper") == 0) return keep_sandbox();
  close_inherited();
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
  take_over_signals();
  prctl(PR_SET_CHILD_SUBREAPER, 1);

  pid_t guardian = getpid();
  pid_t worker = fork();
  if (worker < 0) {
    perror("fork");
    return 1;
  }
  if (worker == 0) {
    become_keeper(guardian);
    serve();
  } else {
    guard(worker);
  }
  if (judge_has_gone()) remove_tree(argv[1]);
  return 0;
}
