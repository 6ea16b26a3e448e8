/* A request is its length in ten digits, then that many bytes of NUL-terminated fields.
 * A reply is one line of JSON. ../protocol.ts is the other end of both. */
#include "supervisor.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static char *next_field, *fields_end;

static bool read_exactly(char *into, size_t length) {
  while (length > 0) {
    struct pollfd waits[] = {{.fd = STDIN_FILENO, .events = POLLIN}, {.fd = signal_fd, .events = POLLIN}};
    poll(waits, LENGTH(waits), -1);
    if (waits[1].revents) read_signals();
    if (shutting_down) return false;
    if (!waits[0].revents) continue;
    ssize_t got = read(STDIN_FILENO, into, length);
    if (got <= 0) return false;
    into += got;
    length -= (size_t)got;
  }
  return true;
}

static char *text(void) {
  if (next_field >= fields_end) abort();
  char *field = next_field;
  next_field += strlen(field) + 1;
  return field;
}

static long long number(void) { return atoll(text()); }

static char **list(void) {
  size_t count = (size_t)number();
  char **items = calloc(count + 1, sizeof *items);
  if (!items) abort();
  for (size_t i = 0; i < count; i++) items[i] = text();
  return items;
}

static void parse_program(Program *program) {
  program->fields = next_field;
  program->folder = text();
  program->fresh_folder = number();
  program->input = text();
  program->output = text();
  program->cpu_ms = number();
  program->wall_ms = number();
  program->memory_kb = number();
  program->output_bytes = number();
  program->argv = list();
  program->envp = list();
  program->sandbox = list();
  program->lent = list();
  program->room_bytes = number();
  program->fields_length = (size_t)(next_field - program->fields);
}

void parse_fields(char *fields, size_t length, Program *program) {
  next_field = fields;
  fields_end = fields + length;
  parse_program(program);
}

bool read_request(Request *request) {
  char digits[11] = {0};
  if (!read_exactly(digits, 10)) return false;
  size_t length = (size_t)atoll(digits);
  *request = (Request){.storage = calloc(length + 1, 1)};
  if (!request->storage || !read_exactly(request->storage, length)) {
    free_request(request);
    return false;
  }
  next_field = request->storage;
  fields_end = next_field + length;
  request->is_dialogue = strcmp(text(), "dialogue") == 0;
  parse_program(&request->program);
  if (request->is_dialogue) {
    parse_program(&request->interactor);
    request->accept_code = (int)number();
    request->score_code = (int)number();
    request->transcript = text();
  }
  return true;
}

static void free_program(Program *program) {
  free(program->argv);
  free(program->envp);
  free(program->sandbox);
  free(program->lent);
}

void free_request(Request *request) {
  free_program(&request->program);
  free_program(&request->interactor);
  free(request->storage);
}

/* Hex, because a program's bytes need not be text. `bytes` is a ring of KEPT_BYTES. */
static void print_bytes(const char *name, const char *bytes, long long from, long long length) {
  printf(",\"%s\":\"", name);
  for (long long i = from; i < from + length; i++) {
    unsigned char byte = (unsigned char)bytes[i % KEPT_BYTES];
    putchar_unlocked("0123456789abcdef"[byte >> 4]);
    putchar_unlocked("0123456789abcdef"[byte & 15]);
  }
  putchar_unlocked('"');
}

static void print_outcome(const Outcome *outcome) {
  int status = outcome->status;
  printf("{\"exitCode\":%d,\"signal\":%d,\"stop\":%d,\"cpuUs\":%lld,\"wallUs\":%lld,\"endedAtUs\":%lld,"
         "\"memoryKb\":%lld,\"outputBytes\":%lld,\"stderrBytes\":%lld,\"diskWasFull\":%d",
         WIFEXITED(status) ? WEXITSTATUS(status) : -1, WIFSIGNALED(status) ? WTERMSIG(status) : 0,
         (int)outcome->stop, outcome->cpu_us, outcome->wall_us, outcome->ended_at_us, outcome->memory_kb,
         outcome->output_bytes, outcome->errors.total, outcome->disk_was_full);
  long long in_head = outcome->errors.total < KEPT_BYTES ? outcome->errors.total : KEPT_BYTES;
  long long after_head = outcome->errors.total - in_head;
  long long in_tail = after_head < KEPT_BYTES ? after_head : KEPT_BYTES;
  print_bytes("head", outcome->errors.head, 0, in_head);
  print_bytes("tail", outcome->errors.tail, after_head - in_tail, in_tail);
  print_bytes("fault", outcome->fault, 0, (long long)strnlen(outcome->fault, sizeof outcome->fault));
  putchar_unlocked('}');
}

void reply_run(const Outcome *outcome) {
  print_outcome(outcome);
  putchar_unlocked('\n');
  fflush(stdout);
}

void reply_dialogue(const DialogueOutcome *outcome) {
  printf("{\"leftUnread\":%s,\"solution\":", outcome->left_unread ? "true" : "false");
  print_outcome(&outcome->solution);
  fputs(",\"interactor\":", stdout);
  print_outcome(&outcome->interactor);
  puts("}");
  fflush(stdout);
}
