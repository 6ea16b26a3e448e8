/* The inside of a confined run. As process 1 of the sandbox, the keeper cannot be killed or stopped
 * by the program, adopts all its orphans, and takes them along when it ends. */
#include "linux.h"

#include <fcntl.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/utsname.h>
#include <unistd.h>

/* ../../sandbox/bubblewrap.ts mounts the input here. A descriptor from outside could be reopened for writing. */
#define INPUT "/run/jamjudge/input"

/* The watch loop holds the exact limit. This backstop does not bind root, and before Linux 5.14 it
 * would count the user's processes outside the sandbox too. */
static void limit_tasks(void) {
  struct utsname system;
  int major = 0, minor = 0;
  if (uname(&system) == 0) sscanf(system.release, "%d.%d", &major, &minor);
  if (major * 1000 + minor >= 5014) setrlimit(RLIMIT_NPROC, &(struct rlimit){2 * MAX_TASKS, 2 * MAX_TASKS});
}

static bool bring_in(int outside, const char *path, int *inside, const Program *program, Outcome *outcome) {
  long long room = program->room_bytes;
  *inside = open(path, O_RDONLY | O_DIRECTORY);
  if (*inside >= 0 && copy_contents(outside, *inside, &room)) return true;
  set_fault(outcome, "copy into the sandbox", path);
  return false;
}

/* The program worked on a copy in memory, so it could not fill the disk, and it has ended by now. */
static void bring_out(int inside, int outside, const char *path, const Program *program, Outcome *outcome) {
  long long room = program->room_bytes;
  remove_contents(outside);
  if (!copy_contents(inside, outside, &room)) set_fault(outcome, "write", path);
}

static void keep_program(Handover *handover, Program *program, Outcome *outcome) {
  int copies[MAX_LENT], working_folder;
  if (handover->files >= 0 && !bring_in(handover->files, ".", &working_folder, program, outcome)) return;
  for (size_t i = 0; i < handover->lent_count; i++) {
    if (!bring_in(handover->lent[i], program->lent[i], &copies[i], program, outcome)) return;
  }
  Pairing *pairing = handover->sides < 0 ? NULL : &handover->pairing;
  int input = pairing ? handover->input : open(strcmp(program->input, "/dev/null") ? INPUT : "/dev/null", O_RDONLY);
  if (input < 0 || (pairing && !(pairing->sides = map_memory(handover->sides))) || !filter_system_calls()) {
    set_fault(outcome, "confine", program->argv[0]);
    return;
  }
  limit_tasks();
  program->max_tasks = MAX_TASKS;
  program->folder = ".";
  program->fresh_folder = false;
  watch_program(program, input, handover->has_output ? dup(STDOUT_FILENO) : handover->output, pairing, outcome);
  for (size_t i = 0; i < handover->lent_count && !*outcome->fault; i++) {
    bring_out(copies[i], handover->lent[i], program->lent[i], program, outcome);
  }
}

int keep_sandbox(void) {
  static Program program;
  Handover *handover = map_memory(STDIN_FILENO);
  /* Not dumpable: the program can neither trace the keeper nor reach its memory and descriptors. */
  if (!handover || getpid() != 1 || prctl(PR_SET_DUMPABLE, 0) < 0) return 2;
  is_confined = true;
  take_over_signals();
  parse_fields(handover->fields, handover->fields_length, &program);
  keep_program(handover, &program, &handover->outcome);
  handover->is_done = true;
  return 0;
}
