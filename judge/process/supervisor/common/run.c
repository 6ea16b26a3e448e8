/* A program's surroundings: its working folder, and in an ordinary run a file each for stdin and stdout. */
#include "system.h"

void supervise(const Program *program, File input, File output, const Pairing *pairing, Outcome *outcome) {
  if (program->fresh_folder && !make_folder(program->folder)) {
    set_fault(outcome, "write", program->folder);
    return;
  }
  run_program(program, input, output, pairing, outcome);
  outcome->disk_was_full |= is_disk_full(program, pairing ? -1 : output);
}

static void run_with_input(const Program *program, File input, Outcome *outcome) {
  File output = -1;
  if (*program->output && (output = create_output(program->output)) < 0) {
    set_fault(outcome, "write", program->output);
    return;
  }
  supervise(program, input, output, NULL, outcome);
  outcome->has_read_stdin = is_past_start(input);
  if (output >= 0) close_file(output);
}

void run_batch(const Program *program, Outcome *outcome) {
  File input = open_input(program->input);
  if (input < 0) {
    set_fault(outcome, "read", program->input);
  } else {
    run_with_input(program, input, outcome);
    close_file(input);
  }
  if (program->fresh_folder && !is_untouched(program->folder)) remove_tree(program->folder);
}
