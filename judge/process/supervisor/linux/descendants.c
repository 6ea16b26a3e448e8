/* Every orphan becomes a child of this process, so none is lost and each one's time is exact. */
#include "linux.h"

#include <signal.h>
#include <unistd.h>

void find_descendants(Tree *tree) { find_members(tree, NULL); }

static void kill_children(void) {
  const pid_t *pids, self = getpid();
  /* For process 1 of a sandbox, -1 means all else in that sandbox, and in one step. */
  if (is_confined && self == 1) {
    kill(-1, SIGKILL);
    return;
  }
  size_t count = list_processes(0, &pids);
  for (size_t i = 0; i < count; i++) {
    Process process;
    if (read_process(pids[i], &process) && process.parent == self) kill_with_group(pids[i], &process);
  }
}

/* Each child that dies leaves its own children to this process, until none is left. */
void end_descendants(Tree *tree, Outcome *outcome) {
  long long deadline = now_us() + GIVE_UP_KILLING_US;
  for (pid_t pid; (pid = reap_one(tree->root, outcome)) >= 0 && now_us() < deadline;) {
    if (pid > 0) continue;
    kill_children();
    await_events(NULL, 0, 5);
  }
}
