/* The inside of a confined run. As process 1 of the sandbox, the keeper cannot be killed or stopped
 * by the program, adopts all its orphans, and takes them along when it ends. */
#include "linux.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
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
  if (copy_contents(inside, outside, &room)) return;
  if (errno != EFBIG) set_fault(outcome, "write", path);
  else if (outcome->stop == STOP_NONE) outcome->stop = STOP_OUTPUT;
}

static void keep_program(Handover *handover, RunFiles files, Program *program, Outcome *outcome) {
  int copies[MAX_LENT], working_folder;
  /* The handover has the supervisor's numbers, which hold here only if they were inherited. */
  const int *lent = files.lent >= 0 ? &files.lent : handover->lent;
  if (files.folder >= 0) {
    if (!bring_in(files.folder, ".", &working_folder, program, outcome)) return;
    close(working_folder);
  }
  for (size_t i = 0; i < handover->lent_count; i++) {
    if (!bring_in(lent[i], program->lent[i], &copies[i], program, outcome)) return;
  }
  Pairing *pairing = handover->sides < 0 ? NULL : &handover->pairing;
  int input = files.input;
  if (input < 0) input = open(strcmp(program->input, "/dev/null") ? INPUT : "/dev/null", O_RDONLY);
  static bool is_filtered;
  is_filtered = is_filtered || filter_system_calls();
  if (input < 0 || (pairing && !(pairing->sides = map_memory(handover->sides))) || !is_filtered) {
    set_fault(outcome, "confine", program->argv[0]);
    return;
  }
  program->max_tasks = MAX_TASKS;
  program->folder = ".";
  program->fresh_folder = false;
  watch_program(program, input, files.output, pairing, outcome);
  for (size_t i = 0; i < handover->lent_count && !*outcome->fault; i++) {
    bring_out(copies[i], lent[i], program->lent[i], program, outcome);
    close(copies[i]);
  }
}

/* Whether it ran without a fault, and its lent folder is ready for another run. */
static bool keep_run(Handover *handover, RunFiles files) {
  Request request = {0};
  parse_fields(handover->fields, handover->fields_length, request.programs);
  if (!handover->has_output && handover->output < 0) files.output = -1;
  keep_program(handover, files, request.programs, &handover->outcome);
  handover->is_done = true;
  const char *lent = files.lent >= 0 ? request.programs->lent[0] : NULL;
  bool is_ready = !*handover->outcome.fault && (!lent || clear_lent(lent));
  free_request(&request);
  return is_ready;
}

/* The other end of standing.c. */
static void keep_runs(int socket) {
  remember_sandbox();
  for (RunFiles files; pass_descriptors(socket, &files, false);) {
    Handover *handover = map_memory(files.handover);
    if (!handover) return;
    bool is_ready = keep_run(handover, files);
    munmap(handover, (size_t)file_size(files.handover));
    const int used[] = {files.handover, files.input, files.output, files.folder, files.lent};
    for (size_t i = 0; i < LENGTH(used); i++) close(used[i]);
    bool has_survivor = kill(-1, 0) == 0;
    if (!is_ready || has_survivor || !is_sandbox_as_new() || write(socket, "", 1) != 1) return;
  }
}

int keep_sandbox(void) {
  /* Not dumpable: the program can neither trace the keeper nor reach its memory and descriptors. */
  if (getpid() != 1 || prctl(PR_SET_DUMPABLE, 0) < 0) return 2;
  is_confined = true;
  take_over_signals();
  limit_tasks();
  /* Its input is the memory for one run, or else a socket on which runs come. */
  Handover *handover = map_memory(STDIN_FILENO);
  if (handover) {
    int output = handover->has_output ? dup(STDOUT_FILENO) : handover->output;
    keep_run(handover, (RunFiles){STDIN_FILENO, handover->input, output, handover->files, -1});
  } else {
    keep_runs(STDIN_FILENO);
  }
  return 0;
}
