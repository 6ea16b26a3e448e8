/* The rules of an interaction: what each side may spend, what its end means for the other, and what is recorded. */
#include "system.h"

#include <string.h>

#define TRANSCRIPT_LIMIT (64LL << 20)
#define DEADLOCK_US 400000

Pairing pair_up(const Request *request, Side *sides, int side) {
  Pairing pairing = {.sides = sides, .side = side, .patience_ms = request->programs[INTERACTOR].cpu_ms};
  /* In an endless exchange the solution must be the first to run out of time. */
  if (side == INTERACTOR) pairing.extra_ms = request->programs[SOLUTION].wall_ms;
  return pairing;
}

/* Only after this may the other side see the end of its input, so that its reaction always comes second. */
void note_end(const Request *request, Side *sides, int side, const Outcome *outcome) {
  bool has_rejected =
      side == INTERACTOR && outcome->exit_code != request->accept_code && outcome->exit_code != request->score_code;
  if (has_rejected || *outcome->fault) sides[!side].must_stop = STOP_PARTNER;
  sides[side].ended = true;
}

/* If both sides have only waited for others over one stretch of time, in which nothing was on its way between
 * them, they always will. The solution's wall clock need not run out first. */
void break_deadlock(Side *sides, long long relayed_at_us) {
  if (sides[SOLUTION].ended || sides[INTERACTOR].ended || sides[SOLUTION].must_stop) return;
  long long to = smaller(sides[SOLUTION].waiting_to_us, sides[INTERACTOR].waiting_to_us);
  long long from = larger(sides[SOLUTION].waiting_from_us, sides[INTERACTOR].waiting_from_us);
  if (to - larger(from, relayed_at_us) > DEADLOCK_US) sides[SOLUTION].must_stop = STOP_WALL;
}

bool open_transcript(const Request *request, Transcript *transcript, Outcome *outcome) {
  *transcript = (Transcript){0};
  if (!*request->transcript || (transcript->file = create_stream(request->transcript))) return true;
  set_fault(outcome, "write", request->transcript);
  return false;
}

void record(Transcript *transcript, int speaker, bool has_listener, const char *bytes, size_t length) {
  /* What an interactor says to a solution that has gone is only its answer to that. */
  if (speaker == INTERACTOR && !has_listener) return;
  if (!transcript->file || transcript->bytes >= TRANSCRIPT_LIMIT) return;
  char mark = speaker == SOLUTION ? '>' : '<';
  for (const char *line = bytes, *end = bytes + length, *next; line < end; line = next) {
    const char *line_break = memchr(line, '\n', (size_t)(end - line));
    next = line_break ? line_break + 1 : end;
    if (transcript->open_line_of != mark) fprintf(transcript->file, "%s%c ", transcript->open_line_of ? "\n" : "", mark);
    fwrite(line, 1, (size_t)(next - line), transcript->file);
    transcript->open_line_of = line_break ? '\0' : mark;
  }
  transcript->bytes += (long long)length;
  if (transcript->bytes >= TRANSCRIPT_LIMIT) fputs("\n# The rest was not recorded.\n", transcript->file);
}
