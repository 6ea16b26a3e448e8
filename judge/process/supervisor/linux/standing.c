/* The outside of a sandbox that serves one run after another, since making one takes ten times as
 * long as a tiny test. Its keeper answers a run with a byte, or ends if the run left a trace. */
#include "linux.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

static struct {
  char *command; /* bubblewrap's words, each with its NUL; NULL while none stands */
  size_t length;
  int socket, errors;
} standing;

void end_standing_sandbox(Capture *errors) {
  if (!standing.command) return;
  close(standing.socket);
  end_all_below();
  char bytes[512];
  if (errors) capture(errors, bytes, read(standing.errors, bytes, sizeof bytes));
  close(standing.errors);
  free(standing.command);
  standing.command = NULL;
}

static bool start_standing(const Program *program, size_t length) {
  int ends[2], errors[2];
  if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) < 0 || !make_pipe(errors)) return false;
  fcntl(errors[0], F_SETFL, O_NONBLOCK);
  Program bubblewrap = {.folder = "/", .argv = program->sandbox, .envp = environ, .is_unlimited = true};
  pid_t pid = start_program(&bubblewrap, (const int[]){ends[1], errors[1], errors[1]}, NULL);
  close(ends[1]);
  close(errors[1]);
  standing.socket = ends[0];
  standing.errors = errors[0];
  standing.length = length;
  if (!(standing.command = malloc(length))) abort();
  memcpy(standing.command, program->sandbox[0], length);
  return pid > 0;
}

/* The request holds the words one after the other. */
static bool have_sandbox_for(const Program *program) {
  size_t length = 0;
  for (char **word = program->sandbox; *word; word++) length += strlen(*word) + 1;
  bool fits = standing.command && standing.length == length && memcmp(standing.command, *program->sandbox, length) == 0;
  if (fits && poll(&(struct pollfd){.fd = standing.socket, .events = POLLIN}, 1, 0) == 0) return true;
  end_standing_sandbox(NULL);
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
  bool is_sent = files.input >= 0 && have_sandbox_for(program) && pass_descriptors(standing.socket, &files, true);
  if (!is_sent) set_fault(own, "start", program->sandbox[0]);
  close(files.input);
  struct pollfd answer = {.fd = standing.socket, .events = POLLIN};
  while (is_sent && !shutting_down && !answer.revents) await_events(&answer, 1, -1);
  char byte;
  if (!answer.revents || read(standing.socket, &byte, 1) != 1) end_standing_sandbox(&own->errors);
}
