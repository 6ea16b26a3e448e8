/* Fills in what became of a run, and sends it to the judge as one line of JSON. */
#include "system.h"

#include <string.h>

void clear_outcome(Outcome *outcome) { memset(outcome, 0, offsetof(Outcome, errors.head)); }

void set_fault(Outcome *outcome, const char *action, const char *path) {
  snprintf(outcome->fault, sizeof outcome->fault, "cannot %s %.220s: %s", action, path, last_error());
}

void capture(Capture *into, const char *bytes, long long length) {
  for (long long done = 0, step; done < length; done += step, into->total += step) {
    long long offset = into->total % KEPT_BYTES;
    step = smaller(length - done, KEPT_BYTES - offset);
    memcpy((into->total < KEPT_BYTES ? into->head : into->tail) + offset, bytes + done, (size_t)step);
  }
}

/* Hex, because a program's bytes need not be text. `bytes` is a ring of KEPT_BYTES. */
static void print_bytes(const char *name, const char *bytes, long long from, long long length) {
  static char hex[2 * KEPT_BYTES];
  for (long long i = 0; i < length; i++) {
    unsigned char byte = (unsigned char)bytes[(from + i) % KEPT_BYTES];
    hex[2 * i] = "0123456789abcdef"[byte >> 4];
    hex[2 * i + 1] = "0123456789abcdef"[byte & 15];
  }
  printf(",\"%s\":\"", name);
  fwrite(hex, 2, (size_t)length, stdout);
  putchar('"');
}

static void print_outcome(const Outcome *outcome) {
  printf("{\"exitCode\":%lld,\"signal\":%d,\"stop\":%d,\"cpuUs\":%lld,\"wallUs\":%lld,\"endedAtUs\":%lld,"
         "\"memoryKb\":%lld,\"outputBytes\":%lld,\"stderrBytes\":%lld,\"diskWasFull\":%d,\"hasReadStdin\":%d",
         outcome->exit_code, outcome->signal, (int)outcome->stop, outcome->cpu_us, outcome->wall_us,
         outcome->ended_at_us, outcome->memory_kb, outcome->output_bytes, outcome->errors.total,
         outcome->disk_was_full, outcome->has_read_stdin);
  long long in_head = smaller(outcome->errors.total, KEPT_BYTES);
  long long after_head = outcome->errors.total - in_head;
  long long in_tail = smaller(after_head, KEPT_BYTES);
  print_bytes("head", outcome->errors.head, 0, in_head);
  print_bytes("tail", outcome->errors.tail, after_head - in_tail, in_tail);
  print_bytes("fault", outcome->fault, 0, (long long)strnlen(outcome->fault, sizeof outcome->fault));
  putchar('}');
}

void reply_run(const Outcome *outcome) {
  print_outcome(outcome);
  putchar('\n');
  fflush(stdout);
}

void reply_interaction(const InteractionOutcome *outcome) {
  printf("{\"leftUnread\":%s,\"solution\":", outcome->left_unread ? "true" : "false");
  print_outcome(&outcome->outcomes[SOLUTION]);
  fputs(",\"interactor\":", stdout);
  print_outcome(&outcome->outcomes[INTERACTOR]);
  puts("}");
  fflush(stdout);
}
