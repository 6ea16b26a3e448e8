/* Answers the judge's requests, one at a time and in order. */
#include "system.h"

static void answer(const Request *request) {
  static InteractionOutcome both;
  for (int side = 0; side < 2; side++) clear_outcome(&both.outcomes[side]);
  if (!request->is_interaction) {
    run_batch(&request->programs[SOLUTION], &both.outcomes[SOLUTION]);
    if (!shutting_down) reply_run(&both.outcomes[SOLUTION]);
    return;
  }
  both.left_unread = false;
  run_interaction(request, &both);
  for (int side = 0; side < 2; side++) {
    if (request->programs[side].fresh_folder) remove_tree(request->programs[side].folder);
  }
  if (!shutting_down) reply_interaction(&both);
}

void serve(void) {
  while (!shutting_down) {
    Request request;
    if (take_request(&request)) {
      answer(&request);
      free_request(&request);
    } else {
      await_judge();
    }
  }
}
