/* Programs whose use of the machine is known, for ../../self-test.ts. Each ends by itself. */
#include "system.h"

#include <stdlib.h>
#include <string.h>

#define PROBE_CPU_US 100000
#define PROBE_BYTES (48L << 20)
#define PATIENCE_US 5000000

static long long give_up_us;

static bool has_patience(void) { return now_us() < give_up_us; }

/* Prints the time that it took by its own clock. */
static int spin(void) {
  while (own_cpu_us() < PROBE_CPU_US && has_patience()) {
    for (volatile int turn = 0; turn < 100000; turn++) continue;
  }
  printf("%lld\n", own_cpu_us() / 1000);
  return 0;
}

/* The bytes vary, as some systems compress memory. */
static int allocate(void) {
  static volatile unsigned *block;
  block = malloc(PROBE_BYTES);
  for (unsigned i = 0; block && i < PROBE_BYTES / sizeof *block; i++) block[i] = i * 2654435761u;
  printf("%ld\n", PROBE_BYTES >> 20);
  return !block;
}

/* Its output grows for as long as it lives. */
static int linger(void) {
  for (; has_patience(); sleep_ms(5)) {
    putchar('.');
    fflush(stdout);
  }
  return 0;
}

static int leave_child(char *self) {
  if (!start_probe(self, "linger")) return 1;
  while (file_size(standard_output()) == 0 && has_patience()) sleep_ms(1);
  return !has_patience();
}

int run_probe(char *self, const char *name) {
  give_up_us = now_us() + PATIENCE_US;
  if (strcmp(name, "cpu") == 0) return spin();
  if (strcmp(name, "memory") == 0) return allocate();
  return strcmp(name, "children") == 0 ? leave_child(self) : linger();
}
