/* An interactive run. Each program has a thread and a job of its own. A pipe cannot be waited for
 * along with other things, so whatever reads one has a thread too. */
#include "win32.h"

/* How soon the solution learns that the interactor has closed its output. */
#define SILENCE_POLL_MS 10

typedef struct Interaction Interaction;

/* One program, and the way of what it says: a single pipe, or two with a relay between them to record. */
typedef struct {
  Interaction *interaction;
  int side;
  HANDLE writer_end, tap, feed, reader_end;
  HANDLE keeper, relay, drain;
} Party;

struct Interaction {
  const Request *request;
  InteractionOutcome *outcome;
  Side sides[2];
  Party parties[2];
  Transcript transcript;
  SRWLOCK recording;
};

static DWORD WINAPI keep(void *given) {
  Party *party = given;
  Interaction *interaction = party->interaction;
  Pairing pairing = pair_up(interaction->request, interaction->sides, party->side);
  supervise(&interaction->request->programs[party->side], file_of(interaction->parties[!party->side].reader_end),
            file_of(party->writer_end), &pairing, &interaction->outcome->outcomes[party->side]);
  return 0;
}

static DWORD WINAPI relay(void *given) {
  Party *party = given;
  Interaction *interaction = party->interaction;
  char bytes[16384];
  for (DWORD got, put; ReadFile(party->tap, bytes, sizeof bytes, &got, NULL);) {
    AcquireSRWLockExclusive(&interaction->recording);
    record(&interaction->transcript, party->side, !interaction->sides[!party->side].ended, bytes, got);
    ReleaseSRWLockExclusive(&interaction->recording);
    if (got > 0) WriteFile(party->feed, bytes, got, &put, NULL);
  }
  close_handle(&party->feed);
  return 0;
}

/* What is said to a program that has ended is thrown away, so that the writer neither blocks nor fails. */
static DWORD WINAPI drain(void *given) {
  const Party *party = given;
  char bytes[16384];
  for (DWORD got; ReadFile(party->reader_end, bytes, sizeof bytes, &got, NULL);) continue;
  return 0;
}

static bool open_pipes(Party *party) {
  if (!party->interaction->transcript.file) return CreatePipe(&party->reader_end, &party->writer_end, NULL, PIPE_BYTES);
  return CreatePipe(&party->tap, &party->writer_end, NULL, PIPE_BYTES) &&
         CreatePipe(&party->reader_end, &party->feed, NULL, PIPE_BYTES) &&
         (party->relay = CreateThread(NULL, 0, relay, party, 0, NULL));
}

static void notice_end(Interaction *interaction, int side) {
  Party *party = &interaction->parties[side], *other = &interaction->parties[!side];
  if (party->keeper && WaitForSingleObject(party->keeper, 0) != WAIT_OBJECT_0) return;
  close_handle(&party->keeper);
  if (side == SOLUTION) {
    DWORD waiting = 0;
    PeekNamedPipe(other->reader_end, NULL, 0, NULL, &waiting, NULL);
    interaction->outcome->left_unread = waiting > 0;
  }
  note_end(interaction->request, interaction->sides, side, &interaction->outcome->outcomes[side]);
  close_handle(&party->writer_end);
  other->drain = CreateThread(NULL, 0, drain, other, 0, NULL);
}

static void converse(Interaction *interaction) {
  Party *parties = interaction->parties;
  const Side *sides = interaction->sides;
  for (int side = INTERACTOR; side >= SOLUTION; side--) {
    parties[side].keeper = CreateThread(NULL, 0, keep, &parties[side], 0, NULL);
    if (parties[side].keeper) continue;
    set_fault(&interaction->outcome->outcomes[side], "start", interaction->request->programs[side].argv[0]);
  }
  for (;;) {
    HANDLE keepers[2];
    DWORD count = 0;
    for (int side = 0; side < 2; side++) {
      if (!sides[side].ended) notice_end(interaction, side);
      if (parties[side].keeper) keepers[count++] = parties[side].keeper;
    }
    if (count == 0) return;
    WaitForMultipleObjects(count, keepers, FALSE, SILENCE_POLL_MS);
    hear_judge();
    if (sides[INTERACTOR].is_silent) close_handle(&parties[INTERACTOR].writer_end);
  }
}

static void close_party(Party *party) {
  close_handle(&party->writer_end);
  if (party->relay) finish_thread(&party->relay);
  close_handle(&party->feed);
  if (party->drain) finish_thread(&party->drain);
  close_handle(&party->tap);
  close_handle(&party->reader_end);
}

void run_interaction(const Request *request, InteractionOutcome *outcome) {
  Interaction interaction = {.request = request, .outcome = outcome, .recording = SRWLOCK_INIT};
  if (!open_transcript(request, &interaction.transcript, &outcome->outcomes[SOLUTION])) return;
  Party *parties = interaction.parties;
  for (int side = 0; side < 2; side++) parties[side] = (Party){.interaction = &interaction, .side = side};
  if (open_pipes(&parties[SOLUTION]) && open_pipes(&parties[INTERACTOR])) converse(&interaction);
  else set_fault(&outcome->outcomes[SOLUTION], "set up the interaction with", request->programs[INTERACTOR].argv[0]);
  for (int side = 0; side < 2; side++) close_party(&parties[side]);
  if (interaction.transcript.file) fclose(interaction.transcript.file);
}
