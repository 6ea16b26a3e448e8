/* usage: supervisor SCRATCH_FOLDER, supervisor --probe NAME, or inside a sandbox: supervisor --keeper
 *
 * Two processes watch each other: a worker that serves requests, and its parent, a guardian.
 * Whichever is killed, the other ends every program. When the judge goes, so does its scratch folder. */
#include "unix.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static void guard(pid_t worker) {
  while (!shutting_down && waitpid(worker, NULL, WNOHANG) == 0) await_events(NULL, 0, -1);
  end_all_below();
}

/* Whatever started the judge may have left descriptors open, and no program is to get them. */
static void close_inherited(void) {
  DIR *open_ones = opendir("/proc/self/fd");
  if (!open_ones) open_ones = opendir("/dev/fd");
  for (const char *name; open_ones && (name = next_name(open_ones));) {
    if (atoi(name) > STDERR_FILENO && atoi(name) != dirfd(open_ones)) close(atoi(name));
  }
  if (open_ones) closedir(open_ones);
}

int main(int argc, char **argv) {
  if (argc == 3) return run_probe(argv[0], argv[2]);
  if (argc != 2) {
    fputs("This program is started by jamjudge.\n", stderr);
    return 2;
  }
  if (strcmp(argv[1], "--keeper") == 0) return keep_sandbox();
  close_inherited();
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
  take_over_signals();
  become_guardian();

  pid_t judge = getppid(), guardian = getpid();
  pid_t worker = fork();
  if (worker < 0) {
    perror("fork");
    return 1;
  }
  if (worker == 0) {
    become_keeper(guardian);
    hears_judge = true;
    serve();
  } else {
    guard(worker);
  }
  /* Node closes the pipe of requests when the guardian dies, and still needs its folder. */
  bool has_lost_guardian = worker == 0 && getppid() != guardian;
  if (has_lost_guardian ? kill(judge, 0) < 0 : judge_has_gone()) remove_tree(argv[1]);
  return 0;
}
