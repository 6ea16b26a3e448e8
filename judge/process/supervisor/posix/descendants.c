/* POSIX gives orphans to init, so they have to be searched for, and their time is as last sampled. */
#include "../unix/unix.h"

#include <signal.h>
#include <unistd.h>

/* A program's orphan is in its process group, or has left that and still holds its stderr.
 * Where there is no program to go by, all in the session are meant but its leader, the guardian. */
static bool is_stray(const Tree *tree, pid_t pid, const Process *process) {
  if (tree->root == 0) return pid != getsid(0) && getsid(pid) == getsid(0);
  return process->group == tree->root || holds_pipe(pid, identify_pipe(tree->errors)) == HOLDS;
}

void find_descendants(Tree *tree) { find_members(tree, is_stray); }

/* Returns whether any was alive. */
static bool kill_members(const Tree *tree) {
  bool was_alive = false;
  for (size_t i = 0; i < tree->count; i++) {
    Process process;
    if (!read_process(tree->members[i].pid, &process) || (process.is_zombie && process.threads < 2)) continue;
    kill_with_group(tree->members[i].pid, &process);
    was_alive = true;
  }
  return was_alive;
}

/* Returns whether a child is left. */
static bool reap_all(const Tree *tree, Outcome *outcome) {
  pid_t pid;
  while ((pid = reap_one(tree->root, outcome)) > 0) continue;
  return pid == 0;
}

void end_descendants(Tree *tree, Outcome *outcome) {
  long long deadline = now_us() + GIVE_UP_KILLING_US;
  find_descendants(tree);
  /* What is killed along with its parent is waited for by init, so this is the last sight of it. */
  long long sampled_us = outcome->cpu_us + sample_members(tree, false).cpu_us;
  if (tree->root > 0) kill(-tree->root, SIGKILL);
  for (;;) {
    bool was_alive = kill_members(tree);
    bool has_child = reap_all(tree, outcome);
    if (!(was_alive || has_child) || now_us() > deadline) break;
    await_events(NULL, 0, 1);
    find_descendants(tree);
    sample_members(tree, false);
  }
  outcome->cpu_us = larger(outcome->cpu_us, sampled_us);
}
