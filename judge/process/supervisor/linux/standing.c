/* The outside of sandboxes that serve one run after another, since making one takes ten times as
 * long as a tiny test. A keeper answers a run with a byte, or ends if the run left a trace. */
#include "linux.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

/* A solution's and its checkers', for the two job slots that may share this supervisor. */
#define MAX_STANDING 6

typedef struct {
  char *command; /* bubblewrap's words, each with its NUL */
  size_t length;
  int socket, errors;
} Standing;

static Standing standing[MAX_STANDING];
static size_t standing_count;

/* `errors` gets what the bubblewrap of `failed` has said. */
static void end_standing(const Standing *failed, Capture *errors) {
  if (standing_count == 0) return;
  for (size_t i = 0; i < standing_count; i++) close(standing[i].socket);
  end_all_below();
  char bytes[512];
  if (failed) capture(errors, bytes, read(failed->errors, bytes, sizeof bytes));
  while (standing_count > 0) {
    close(standing[--standing_count].errors);
    free(standing[standing_count].command);
  }
}

void end_standing_sandboxes(void) { end_standing(NULL, NULL); }

static const Standing *start_standing(const Program *program, size_t length) {
  int ends[2], errors[2];
  if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) < 0 || !make_pipe(errors)) return NULL;
  fcntl(errors[0], F_SETFL, O_NONBLOCK);
  Program bubblewrap = {.folder = "/", .argv = program->sandbox, .envp = environ, .is_unlimited = true};
  pid_t pid = start_program(&bubblewrap, (const int[]){ends[1], errors[1], errors[1]}, NULL);
  close(ends[1]);
  close(errors[1]);
  Standing *sandbox = &standing[standing_count++];
  *sandbox = (Standing){.command = malloc(length), .length = length, .socket = ends[0], .errors = errors[0]};
  if (!sandbox->command) abort();
  memcpy(sandbox->command, program->sandbox[0], length);
  return pid > 0 ? sandbox : NULL;
}

/* The request holds the words one after the other. */
static const Standing *sandbox_for(const Program *program) {
  size_t length = 0;
  for (char **word = program->sandbox; *word; word++) length += strlen(*word) + 1;
  for (const Standing *sandbox = standing; sandbox < standing + standing_count; sandbox++) {
    if (sandbox->length != length || memcmp(sandbox->command, *program->sandbox, length) != 0) continue;
    if (poll(&(struct pollfd){.fd = sandbox->socket, .events = POLLIN}, 1, 0) == 0) return sandbox;
    end_standing_sandboxes();
  }
  if (standing_count == MAX_STANDING) end_standing_sandboxes();
  return start_standing(program, length);
}

/* The input cannot be mounted any more, and its own descriptor could be reopened for writing. */
static int sealed_copy(int input) {
  int copy = memfd_create("input", MFD_CLOEXEC | MFD_ALLOW_SEALING);
  bool ok = copy >= 0 && copy_bytes(input, copy) &&
            fcntl(copy, F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK | F_SEAL_SEAL) == 0;
  char path[32];
  snprintf(path, sizeof path, "/proc/self/fd/%d", copy);
  int readable = ok ? open_input(path) : -1;
  close(copy);
  return readable;
}

void run_in_standing_sandbox(const Program *program, RunFiles files, Outcome *own) {
  files.input = sealed_copy(files.input);
  /* Only an open descriptor can be passed. The keeper knows from the handover which are meant. */
  if (files.output < 0) files.output = files.folder;
  if (files.lent < 0) files.lent = files.folder;
  const Standing *sandbox = files.input < 0 ? NULL : sandbox_for(program);
  bool is_sent = sandbox && pass_descriptors(sandbox->socket, &files, true);
  if (!is_sent) set_fault(own, "start", program->sandbox[0]);
  close(files.input);
  struct pollfd answer = {.fd = is_sent ? sandbox->socket : -1, .events = POLLIN};
  while (is_sent && !shutting_down && !answer.revents) await_events(&answer, 1, -1);
  char byte;
  if (!answer.revents || read(answer.fd, &byte, 1) != 1) end_standing(sandbox, &own->errors);
}
