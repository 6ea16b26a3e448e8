/* Starts a process with three handles of ours and no other. */
#include "win32.h"

#include <stdlib.h>
#include <string.h>

/* A child inherits every handle that allows it, so they allow it only while this is held. */
static SRWLOCK starting = SRWLOCK_INIT;

/* The variables lie one after another in the request, each with its NUL, as Windows wants them. */
static wchar_t *environment_block(char **variables) {
  size_t length = 0;
  for (char **variable = variables; *variable; variable++) length += strlen(*variable) + 1;
  return length > 0 ? widen_bytes(*variables, length) : widen_bytes("", 1);
}

static void let_inherit(const HANDLE stdio[3], bool may) {
  for (int i = 0; i < 3; i++) SetHandleInformation(stdio[i], HANDLE_FLAG_INHERIT, may ? HANDLE_FLAG_INHERIT : 0);
}

/* Suspended, so that it starts nothing before it is in its job. */
bool start_suspended(const Program *program, const HANDLE stdio[3], PROCESS_INFORMATION *started) {
  wchar_t *file = widen(program->argv[0]), *line = widen(program->argv[1]), *folder = widen(program->folder);
  wchar_t *environment = environment_block(program->envp);
  STARTUPINFOW startup = {.cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES, .hStdInput = stdio[0],
                          .hStdOutput = stdio[1], .hStdError = stdio[2]};
  AcquireSRWLockExclusive(&starting);
  let_inherit(stdio, true);
  bool has_started = CreateProcessW(file, line, NULL, NULL, TRUE, CREATE_SUSPENDED | CREATE_UNICODE_ENVIRONMENT,
                                    environment, folder, &startup, started);
  DWORD cause = GetLastError();
  let_inherit(stdio, false);
  ReleaseSRWLockExclusive(&starting);
  free(file);
  free(line);
  free(folder);
  free(environment);
  SetLastError(cause);
  return has_started;
}
