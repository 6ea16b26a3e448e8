/* Only the Linux back end confines programs. */
#include "../unix/unix.h"

void run_program(const Program *program, int input, int output, const Pairing *pairing, Outcome *outcome) {
  if (*program->sandbox) snprintf(outcome->fault, sizeof outcome->fault, "this supervisor has no sandbox");
  else watch_program(program, input, output, pairing, outcome);
}

int keep_sandbox(void) { return 2; }

void end_standing_sandboxes(void) {}
