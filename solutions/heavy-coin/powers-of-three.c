// expect: AC
// Puts the largest power of three that fits in each pan, or half of the suspects if that is less.
#include <stdio.h>

int main(void) {
  int cases, suspects, weighings;
  char reply[8];
  setvbuf(stdout, NULL, _IOLBF, 0);
  if (scanf("%d", &cases) != 1) return 1;
  while (cases-- > 0 && scanf("%d %d", &suspects, &weighings) == 2) {
    int first = 1;
    while (suspects > 1) {
      int pan = 1;
      while (3 * pan < suspects) pan *= 3;
      if (2 * pan > suspects) pan = suspects / 2;
      printf("? %d %d %d\n", first, first + pan, pan);
      if (scanf("%7s", reply) != 1) return 1;
      first += *reply == 'L' ? 0 : *reply == 'R' ? pan : 2 * pan;
      suspects = *reply == 'E' ? suspects - 2 * pan : pan;
    }
    printf("! %d\n", first);
  }
  return 0;
}
