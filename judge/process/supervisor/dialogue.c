/* An interactive run. Each program has a keeper process of its own, so that the time, the memory
 * and the orphans of one are never put down to the other. */
#include "supervisor.h"

#include <fcntl.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

/* How soon the solution learns that the interactor has closed its output. */
#define SILENCE_POLL_MS 10

typedef struct {
  Side sides[2];
  Outcome outcomes[2];
} Shared;

typedef struct {
  const Request *request;
  Shared *shared;
  int shared_fd;
  Channel spoken_by[2];
  pid_t keepers[2];
  bool left_unread;
} Dialogue;

static const Program *program_of(const Dialogue *dialogue, int side) {
  return side == SOLUTION ? &dialogue->request->program : &dialogue->request->interactor;
}

static void keep(Dialogue *dialogue, int side) {
  Shared *shared = dialogue->shared;
  int input = fcntl(dialogue->spoken_by[!side].reader_end, F_DUPFD_CLOEXEC, 3);
  int output = fcntl(dialogue->spoken_by[side].writer_end, F_DUPFD_CLOEXEC, 3);
  close_channel(&dialogue->spoken_by[SOLUTION]);
  close_channel(&dialogue->spoken_by[INTERACTOR]);

  Pairing pairing = {.sides = shared->sides, .sides_fd = dialogue->shared_fd, .side = side,
                     .patience_ms = dialogue->request->interactor.cpu_ms};
  /* In an endless exchange the solution must be the first to run out of time. */
  if (side == INTERACTOR) pairing.extra_ms = dialogue->request->program.wall_ms;
  supervise(program_of(dialogue, side), input, output, &pairing, &shared->outcomes[side]);
}

static void start_keeper(Dialogue *dialogue, int side) {
  pid_t parent = getpid();
  pid_t keeper = dialogue->keepers[side] = fork();
  if (keeper == 0) {
    become_keeper(parent);
    keep(dialogue, side);
    _exit(shutting_down);
  }
  if (keeper < 0) set_fault(&dialogue->shared->outcomes[side], "start", program_of(dialogue, side)->argv[0]);
}

static void notice_end(Dialogue *dialogue, int side) {
  Shared *shared = dialogue->shared;
  Outcome *outcome = &shared->outcomes[side];
  int status = 0;
  if (dialogue->keepers[side] > 0 && waitpid(dialogue->keepers[side], &status, WNOHANG) == 0) return;
  if (status != 0) snprintf(outcome->fault, sizeof outcome->fault, "the supervisor was killed");

  if (side == SOLUTION) {
    int waiting = 0;
    ioctl(dialogue->spoken_by[INTERACTOR].reader_end, FIONREAD, &waiting);
    dialogue->left_unread = waiting > 0;
  }
  bool has_rejected = side == INTERACTOR && outcome->status != W_EXITCODE(dialogue->request->accept_code, 0) &&
                      outcome->status != W_EXITCODE(dialogue->request->score_code, 0);
  if (has_rejected || *outcome->fault) shared->sides[!side].must_stop = true;
  shared->sides[side].ended = true;
  writer_has_ended(&dialogue->spoken_by[side]);
  reader_has_ended(&dialogue->spoken_by[!side]);
}

static bool is_over(Dialogue *dialogue) {
  const Side *sides = dialogue->shared->sides;
  for (int side = 0; side < 2; side++) {
    if (!sides[side].ended) notice_end(dialogue, side);
  }
  /* Last words may still be on their way into the transcript. */
  return sides[SOLUTION].ended && sides[INTERACTOR].ended &&
         dialogue->spoken_by[SOLUTION].tap < 0 && dialogue->spoken_by[INTERACTOR].tap < 0;
}

static void converse(Dialogue *dialogue) {
  static Outcome ignored;
  start_keeper(dialogue, INTERACTOR);
  start_keeper(dialogue, SOLUTION);
  while (!shutting_down && !is_over(dialogue)) {
    /* A killed keeper's orphans may hold the pipes open. */
    if (dialogue->shared->sides[SOLUTION].ended && dialogue->shared->sides[INTERACTOR].ended) {
      end_descendants(0, &ignored);
    }
    struct pollfd waits[] = {
        channel_wait(&dialogue->spoken_by[SOLUTION]),
        channel_wait(&dialogue->spoken_by[INTERACTOR]),
        {.fd = signal_fd, .events = POLLIN},
        {.fd = STDIN_FILENO, .events = POLLRDHUP},
    };
    poll(waits, LENGTH(waits), SILENCE_POLL_MS);
    if (dialogue->shared->sides[INTERACTOR].is_silent) writer_has_ended(&dialogue->spoken_by[INTERACTOR]);
    for (int side = 0; side < 2; side++) {
      if (waits[side].revents) pump_channel(&dialogue->spoken_by[side]);
    }
    if (waits[2].revents) read_signals();
    if (waits[3].revents) shutting_down = true;
  }
  end_descendants(0, &ignored);
}

void run_dialogue(const Request *request, DialogueOutcome *outcome) {
  static Dialogue dialogue;
  memset(outcome, 0, sizeof *outcome);
  int shared_fd;
  Shared *shared = share_memory(sizeof *shared, &shared_fd);
  Transcript transcript = {.file = *request->transcript ? fopen(request->transcript, "we") : NULL};
  dialogue = (Dialogue){.request = request, .shared = shared, .shared_fd = shared_fd};
  bool has_pipes = open_channel(&dialogue.spoken_by[SOLUTION], '>', &transcript);
  has_pipes = open_channel(&dialogue.spoken_by[INTERACTOR], '<', &transcript) && has_pipes;

  if (*request->transcript && !transcript.file) {
    set_fault(&outcome->solution, "write", request->transcript);
  } else if (!shared || !has_pipes) {
    set_fault(&outcome->solution, "set up the dialogue with", request->interactor.argv[0]);
  } else {
    converse(&dialogue);
    outcome->solution = shared->outcomes[SOLUTION];
    outcome->interactor = shared->outcomes[INTERACTOR];
    outcome->left_unread = dialogue.left_unread;
  }

  for (int side = 0; side < 2; side++) {
    close_channel(&dialogue.spoken_by[side]);
    if (program_of(&dialogue, side)->fresh_folder) remove_tree(program_of(&dialogue, side)->folder);
  }
  if (transcript.file) fclose(transcript.file);
  if (!shared) return;
  munmap(shared, sizeof *shared);
  close(shared_fd);
}
