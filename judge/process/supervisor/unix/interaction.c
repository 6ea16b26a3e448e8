/* An interactive run. Each program has a keeper process of its own, so that the time, the memory
 * and the orphans of one are never put down to the other. */
#include "unix.h"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

/* How soon the solution learns that the interactor has closed its output. */
#define SILENCE_POLL_MS 10

typedef struct {
  Side sides[2];
  InteractionOutcome outcome;
} Shared;

typedef struct {
  const Request *request;
  Shared *shared;
  int shared_fd;
  Channel spoken_by[2];
  pid_t keepers[2];
} Interaction;

static void keep(Interaction *interaction, int side) {
  Shared *shared = interaction->shared;
  int input = fcntl(interaction->spoken_by[!side].reader_end, F_DUPFD_CLOEXEC, 3);
  int output = fcntl(interaction->spoken_by[side].writer_end, F_DUPFD_CLOEXEC, 3);
  close_channel(&interaction->spoken_by[SOLUTION]);
  close_channel(&interaction->spoken_by[INTERACTOR]);

  Pairing pairing = pair_up(interaction->request, shared->sides, side);
  pairing.sides_file = interaction->shared_fd;
  supervise(&interaction->request->programs[side], input, output, &pairing, &shared->outcome.outcomes[side]);
}

static void start_keeper(Interaction *interaction, int side) {
  pid_t parent = getpid();
  pid_t keeper = interaction->keepers[side] = fork();
  if (keeper == 0) {
    hears_judge = false;
    become_keeper(parent);
    keep(interaction, side);
    _exit(shutting_down);
  }
  if (keeper < 0) {
    set_fault(&interaction->shared->outcome.outcomes[side], "start", interaction->request->programs[side].argv[0]);
  }
}

static void notice_end(Interaction *interaction, int side) {
  Shared *shared = interaction->shared;
  Outcome *outcome = &shared->outcome.outcomes[side];
  int status = 0;
  if (interaction->keepers[side] > 0 && waitpid(interaction->keepers[side], &status, WNOHANG) == 0) return;
  if (status != 0) snprintf(outcome->fault, sizeof outcome->fault, "the supervisor was killed");

  if (side == SOLUTION) {
    int waiting = 0;
    ioctl(interaction->spoken_by[INTERACTOR].reader_end, FIONREAD, &waiting);
    shared->outcome.left_unread = waiting > 0;
  }
  note_end(interaction->request, shared->sides, side, outcome);
  writer_has_ended(&interaction->spoken_by[side]);
  reader_has_ended(&interaction->spoken_by[!side]);
}

static bool is_over(Interaction *interaction) {
  const Side *sides = interaction->shared->sides;
  for (int side = 0; side < 2; side++) {
    if (!sides[side].ended) notice_end(interaction, side);
  }
  /* Last words may still be on their way into the transcript. */
  return sides[SOLUTION].ended && sides[INTERACTOR].ended &&
         interaction->spoken_by[SOLUTION].tap < 0 && interaction->spoken_by[INTERACTOR].tap < 0;
}

static void converse(Interaction *interaction) {
  const Side *sides = interaction->shared->sides;
  Channel *spoken_by = interaction->spoken_by;
  long long relayed_at_us = 0;
  start_keeper(interaction, INTERACTOR);
  start_keeper(interaction, SOLUTION);
  while (!shutting_down && !is_over(interaction)) {
    /* A killed keeper's orphans may hold the pipes open. */
    bool have_ended = sides[SOLUTION].ended && sides[INTERACTOR].ended;
    if (have_ended) end_all_below();
    struct pollfd waits[] = {channel_wait(&spoken_by[SOLUTION]), channel_wait(&spoken_by[INTERACTOR])};
    await_events(waits, LENGTH(waits), SILENCE_POLL_MS);
    bool must_close = sides[INTERACTOR].is_silent && spoken_by[INTERACTOR].writer_end >= 0;
    if (must_close) writer_has_ended(&spoken_by[INTERACTOR]);
    for (int side = 0; side < 2; side++) {
      if (waits[side].revents) pump_channel(&spoken_by[side]);
    }
    if (must_close || waits[SOLUTION].revents || waits[INTERACTOR].revents) relayed_at_us = now_us();
    /* A pipe that is empty and still open is held by a process that could not be found. */
    else if (have_ended) break;
    else break_deadlock(interaction->shared->sides, relayed_at_us);
  }
  end_all_below();
}

void run_interaction(const Request *request, InteractionOutcome *outcome) {
  static Interaction interaction;
  Transcript transcript;
  end_standing_sandboxes();
  if (!open_transcript(request, &transcript, &outcome->outcomes[SOLUTION])) return;
  int shared_fd;
  Shared *shared = share_memory(sizeof *shared, &shared_fd);
  interaction = (Interaction){.request = request, .shared = shared, .shared_fd = shared_fd};
  bool has_pipes = open_channel(&interaction.spoken_by[SOLUTION], SOLUTION, &transcript);
  has_pipes = open_channel(&interaction.spoken_by[INTERACTOR], INTERACTOR, &transcript) && has_pipes;

  if (shared && has_pipes) {
    converse(&interaction);
    *outcome = shared->outcome;
  } else {
    set_fault(&outcome->outcomes[SOLUTION], "set up the interaction with", request->programs[INTERACTOR].argv[0]);
  }

  for (int side = 0; side < 2; side++) close_channel(&interaction.spoken_by[side]);
  if (transcript.file) fclose(transcript.file);
  if (!shared) return;
  munmap(shared, sizeof *shared);
  close(shared_fd);
}
