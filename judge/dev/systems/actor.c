/* A Windows program that behaves as its input says. All that it starts ends by itself within seconds. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

static volatile char untouched[1 << 29];

static void spin(DWORD ms) {
  for (DWORD start = GetTickCount(); GetTickCount() - start < ms;) continue;
}

static void touch(size_t megabytes) {
  volatile char *block = malloc(megabytes << 20);
  for (size_t at = 0; at < megabytes << 20; at += 4096) block[at] = 1;
}

static long descend(long depth) {
  volatile char frame[100];
  frame[0] = 1;
  return depth ? descend(depth - 1) + frame[0] : 0;
}

static HANDLE start_child(const char *role) {
  char self[MAX_PATH], line[64];
  STARTUPINFOA startup = {.cb = sizeof startup};
  PROCESS_INFORMATION child;
  GetModuleFileNameA(NULL, self, sizeof self);
  sprintf(line, "actor %s", role);
  if (!CreateProcessA(self, line, NULL, NULL, TRUE, 0, NULL, NULL, &startup, &child)) exit(9);
  return child.hProcess;
}

int main(int argc, char **argv) {
  char role[32] = "";
  if (argc > 1) strcpy(role, argv[1]);
  else scanf("%31s", role);
#define AS(name) if (strcmp(role, name) == 0)
  AS("wrong") puts("not");
  AS("null") *(volatile int *)0 = 1;
  AS("divide") printf("%d", 7 / (argc - 1) + argc);
  /* Wine ends a real one without its code. */
  AS("overflow") RaiseException(EXCEPTION_STACK_OVERFLOW, 0, 0, NULL);
  AS("exit") return -1;
  AS("overtime") spin(4500);
  AS("eat") touch(400), Sleep(2000);
  AS("sparse") untouched[argc] = 1;
  AS("deep") descend(1000000);
  AS("flood") for (long line = 0; line < 4000000; line++) puts("yes yes yes yes yes yes yes");
  AS("chatter") for (long line = 0; line < 2000; line++) fprintf(stderr, "%100ld\n", line);
  AS("hungry-child") WaitForSingleObject(start_child("eat"), INFINITE);
  AS("leave-child") start_child("left-behind"), Sleep(300);
  AS("left-behind") Sleep(25000);
  AS("litter") CreateDirectoryA("made", NULL), fclose(fopen("made/file", "w")), SetFileAttributesA("made/file", FILE_ATTRIBUTE_READONLY);
  AS("look") if (GetFileAttributesA("made") != INVALID_FILE_ATTRIBUTES) puts("littered");
  puts("ok");
  return 0;
}
