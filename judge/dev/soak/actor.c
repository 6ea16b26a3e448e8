/* Behaves as its first argument says. Whatever it does, it is gone within half a minute. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define IS(name) (strcmp(argv[1], name) == 0)

static int interact(const char *input) {
  long number, answer;
  if (fscanf(fopen(input, "r"), "%ld", &number) != 1) return 3;
  printf("%ld\n", number);
  fflush(stdout);
  return scanf("%ld", &answer) == 1 && answer == 2 * number ? 0 : 1;
}

static void leave_child(int escapes) {
  if (fork() != 0) return;
  if (escapes && (setsid() < 0 || fork() != 0)) _exit(0);
  sleep(30);
  _exit(0);
}

int main(int argc, char **argv) {
  alarm(30);
  if (argc > 2 && IS("interactor")) return interact(argv[2]);
  if (IS("quit")) return 5;
  long number;
  if (scanf("%ld", &number) != 1) return 9;
  if (IS("crash")) abort();
  if (IS("sleep")) pause();
  if (IS("fork") || IS("escape")) leave_child(IS("escape"));
  if (IS("litter")) fclose(fopen("litter", "wx"));
  for (volatile int spinning = IS("spin"); spinning;) continue;
  while (IS("flood")) puts("more and more and more and more and more");
  if (IS("eat")) {
    volatile char *block = malloc(64 << 20);
    for (long at = 0; at < 64 << 20; at += 4096) block[at] = 1;
  }
  printf("%ld\n", 2 * number + (IS("wrong") || IS("insist")));
  fflush(stdout);
  if (IS("insist")) pause();
  return 0;
}
