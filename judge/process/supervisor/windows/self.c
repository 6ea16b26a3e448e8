/* Starts the supervisor's own executable again, with the same standard handles. */
#include "win32.h"

#include <stdlib.h>

/* NULL if it could not be started. */
HANDLE start_self(const char *arguments, DWORD flags) {
  static wchar_t self[32768];
  char line[64];
  snprintf(line, sizeof line, "supervisor %s", arguments);
  wchar_t *wide = widen(line);
  STARTUPINFOW startup = {.cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES, .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                          .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE), .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
  PROCESS_INFORMATION started = {0};
  GetModuleFileNameW(NULL, self, LENGTH(self));
  CreateProcessW(self, wide, NULL, NULL, TRUE, flags, NULL, NULL, &startup, &started);
  free(wide);
  close_handle(&started.hThread);
  return started.hProcess;
}

bool start_probe(char *self, const char *name) {
  (void)self;
  char arguments[32];
  snprintf(arguments, sizeof arguments, "--probe %s", name);
  return start_self(arguments, 0) != NULL;
}
