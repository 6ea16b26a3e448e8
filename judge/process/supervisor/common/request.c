/* A request is its length in ten digits, then that many bytes of NUL-terminated fields.
 * ../../protocol.ts is the other end. */
#include "supervisor.h"

#include <stdlib.h>
#include <string.h>

#define LENGTH_DIGITS 10

volatile bool shutting_down = false;

/* Requests are read as they come, also during a run: only the end of them shows that the judge has gone. */
static char *inbox;
static size_t inbox_length;
static char *next_field, *fields_end;

void add_to_inbox(const char *bytes, size_t length) {
  inbox = realloc(inbox, inbox_length + length);
  if (!inbox) abort();
  memcpy(inbox + inbox_length, bytes, length);
  inbox_length += length;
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
  program->tick_us = number();
  program->trusts_cpu = number();
  program->trusts_memory = number();
  program->argv = list();
  program->envp = list();
  program->sandbox = list();
  program->lent = list();
  program->room_bytes = number();
  program->sandbox_stays = number();
  program->fields_length = (size_t)(next_field - program->fields);
}

void parse_fields(char *fields, size_t length, Program *program) {
  next_field = fields;
  fields_end = fields + length;
  parse_program(program);
}

static void parse_request(Request *request) {
  request->is_interaction = strcmp(text(), "run") != 0;
  parse_program(&request->programs[SOLUTION]);
  if (!request->is_interaction) return;
  parse_program(&request->programs[INTERACTOR]);
  request->accept_code = (int)number();
  request->score_code = (int)number();
  request->transcript = text();
}

/* False until the inbox holds a whole one. */
bool take_request(Request *request) {
  char digits[LENGTH_DIGITS + 1] = {0};
  if (inbox_length < LENGTH_DIGITS) return false;
  size_t length = (size_t)atoll(memcpy(digits, inbox, LENGTH_DIGITS));
  if (inbox_length < LENGTH_DIGITS + length) return false;
  *request = (Request){.storage = calloc(length + 1, 1)};
  if (!request->storage) abort();
  next_field = memcpy(request->storage, inbox + LENGTH_DIGITS, length);
  fields_end = next_field + length;
  inbox_length -= LENGTH_DIGITS + length;
  memmove(inbox, inbox + LENGTH_DIGITS + length, inbox_length);
  parse_request(request);
  return true;
}

void free_request(Request *request) {
  for (int side = 0; side < 2; side++) {
    Program *program = &request->programs[side];
    free(program->argv);
    free(program->envp);
    free(program->sandbox);
    free(program->lent);
  }
  free(request->storage);
}
