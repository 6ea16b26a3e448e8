/* The outside of a confined run: starts bubblewrap with a keeper in it (keeper.c), and waits.
 * The keeper does the measuring, so that none of bubblewrap's own work is charged to the program. */
#include "linux.h"

#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

/* These descriptors are meant for the keeper, so they stay open across exec. */
static bool hand_over(Handover *handover, const Program *program, int input, int output, const Pairing *pairing) {
  bool ok = true;
  handover->input = pairing ? dup(input) : -1;
  /* Not as stdout, which bubblewrap itself would hold open. */
  handover->output = pairing && fcntl(output, F_SETFD, 0) == 0 ? output : -1;
  handover->sides = pairing ? dup(pairing->sides_file) : -1;
  if (pairing) {
    handover->pairing = *pairing;
    ok = handover->input >= 0 && handover->output >= 0 && handover->sides >= 0;
  }
  handover->files = program->fresh_folder ? open(program->folder, O_RDONLY | O_DIRECTORY) : -1;
  for (size_t i = 0; ok && program->lent[i]; i++) {
    ok = i < MAX_LENT && (handover->lent[i] = open(program->lent[i], O_RDONLY | O_DIRECTORY)) >= 0;
    if (ok) handover->lent_count++;
  }
  handover->fields_length = program->fields_length;
  memcpy(handover->fields, program->fields, program->fields_length);
  return ok;
}

static void take_back(const Handover *handover) {
  const int single[] = {handover->input, handover->sides, handover->files};
  for (size_t i = 0; i < LENGTH(single); i++) {
    if (single[i] >= 0) close(single[i]);
  }
  for (size_t i = 0; i < handover->lent_count; i++) close(handover->lent[i]);
}

static void run_bubblewrap(const Program *program, Handover *handover, int memory, int input, int output,
                           Outcome *outcome) {
  static Outcome own;
  clear_outcome(&own);
  Program bubblewrap = {.folder = "/", .argv = program->sandbox, .envp = environ, .is_unlimited = true};
  if (handover->output >= 0) bubblewrap.pipe_end = handover->output;
  struct stat before;
  bool is_file = fstat(output, &before) == 0 && S_ISREG(before.st_mode);
  handover->has_output = output >= 0;
  RunFiles files = {memory, input, output, handover->files, handover->lent_count > 0 ? handover->lent[0] : -1};
  if (program->sandbox_stays) run_in_standing_sandbox(program, files, &own);
  else watch_program(&bubblewrap, memory, output, NULL, &own);
  /* The program could lock the judge out of its output. */
  if (is_file) fchmod(output, before.st_mode);

  if (handover->is_done) {
    *outcome = handover->outcome;
  } else {
    int length = own.errors.total < 280 ? (int)own.errors.total : 280;
    while (length > 0 && own.errors.head[length - 1] == '\n') length--;
    const char *otherwise = length > 0 ? "" : *own.fault ? own.fault : "it was killed";
    snprintf(outcome->fault, sizeof outcome->fault, "the sandbox failed: %.*s%.280s", length, own.errors.head,
             otherwise);
  }
}

static void run_confined(const Program *program, int input, int output, const Pairing *pairing, Outcome *outcome) {
  size_t size = sizeof(Handover) + program->fields_length;
  int memory;
  Handover *handover = share_memory(size, &memory);
  if (handover && hand_over(handover, program, input, output, pairing)) {
    run_bubblewrap(program, handover, memory, input, pairing ? -1 : output, outcome);
  } else {
    set_fault(outcome, "set up the sandbox for", program->argv[0]);
  }
  if (!handover) return;
  take_back(handover);
  munmap(handover, size);
  close(memory);
}

void run_program(const Program *program, int input, int output, const Pairing *pairing, Outcome *outcome) {
  if (!program->sandbox_stays) end_standing_sandboxes();
  if (*program->sandbox) run_confined(program, input, output, pairing, outcome);
  else watch_program(program, input, output, pairing, outcome);
}
