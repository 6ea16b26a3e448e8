/* usage: supervisor SCRATCH_FOLDER, or supervisor --probe NAME
 *
 * The judge starts a guardian with no console, so that it outlives the judge and Ctrl-C passes it by.
 * Each program would then open a window. So the guardian starts a worker with a hidden console for them to share. */
#include "win32.h"

#include <fcntl.h>
#include <io.h>
#include <string.h>
#include <wchar.h>

static int work(void) {
  const DWORD streams[] = {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
  for (size_t i = 0; i < LENGTH(streams); i++) SetHandleInformation(GetStdHandle(streams[i]), HANDLE_FLAG_INHERIT, 0);
  _setmode(_fileno(stdout), _O_BINARY);
  /* Programs inherit this, and so crash without a dialog. */
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
  /* They do not inherit this. It keeps the samples coming on a machine that they have filled. */
  SetPriorityClass(GetCurrentProcess(), ABOVE_NORMAL_PRIORITY_CLASS);
  serve();
  return 0;
}

/* `argv` has lost the letters that the machine's code page lacks. A path holds no quotation mark. */
static const wchar_t *last_argument(void) {
  wchar_t *line = _wcsdup(GetCommandLineW()), *last = line + wcslen(line) - 1;
  if (*last != L'"') return wcsrchr(line, L' ') + 1;
  *last = 0;
  return wcsrchr(line, L'"') + 1;
}

int main(int argc, char **argv) {
  if (argc == 3) return run_probe(argv[0], argv[2]);
  if (argc != 2) {
    fputs("This program is started by jamjudge.\n", stderr);
    return 2;
  }
  if (strcmp(argv[1], "--worker") == 0) return work();
  HANDLE worker = start_self("--worker", CREATE_NO_WINDOW);
  DWORD code = 1;
  if (worker && WaitForSingleObject(worker, INFINITE) == WAIT_OBJECT_0) GetExitCodeProcess(worker, &code);
  /* The worker ends in good order only when the judge has gone. */
  if (code == 0) remove_wide_tree(last_argument());
  return (int)code;
}
