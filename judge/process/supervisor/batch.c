/* An ordinary run: stdin from one file, stdout to another. */
#include "supervisor.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

static void run_with_input(const Program *program, int input, Outcome *outcome) {
  int output = -1;
  if (*program->output) {
    /* Truncating would make ext4 flush the file to disk when it is closed. */
    unlink(program->output);
    output = open(program->output, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (output < 0) {
      set_fault(outcome, "write", program->output);
      return;
    }
  }
  supervise(program, input, output, NULL, outcome);
  if (output >= 0) close(output);
}

void run_batch(const Program *program, Outcome *outcome) {
  memset(outcome, 0, offsetof(Outcome, errors.head));
  int input = open(program->input, O_RDONLY | O_CLOEXEC);
  if (input < 0) {
    set_fault(outcome, "read", program->input);
  } else {
    run_with_input(program, input, outcome);
    close(input);
  }
  if (program->fresh_folder && !is_untouched(program->folder)) remove_tree(program->folder);
}
