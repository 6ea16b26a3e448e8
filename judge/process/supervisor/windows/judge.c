/* Listens to the judge. Only the main thread does. */
#include "win32.h"

void await_judge(void) {
  static char bytes[16384];
  DWORD got;
  if (ReadFile(GetStdHandle(STD_INPUT_HANDLE), bytes, sizeof bytes, &got, NULL)) add_to_inbox(bytes, got);
  else shutting_down = true;
}

/* Does not wait. */
void hear_judge(void) {
  DWORD waiting = 0;
  if (!PeekNamedPipe(GetStdHandle(STD_INPUT_HANDLE), NULL, 0, NULL, &waiting, NULL)) shutting_down = true;
  else if (waiting > 0) await_judge();
}
