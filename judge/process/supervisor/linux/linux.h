/* Linux can adopt a program's orphans, and can confine it. ../unix/unix.h lists the rest of this folder. */
#pragma once
#include "../unix/unix.h"

/* In the sandbox: processes and threads at one time, and folders that a program may write to. */
#define MAX_TASKS 512
#define MAX_LENT 4

/* What the supervisor shares with the keeper in a sandbox. A descriptor is -1 where there is none. */
typedef struct {
  Outcome outcome;
  bool is_done, has_output;
  Pairing pairing;
  int input, output, sides; /* of an interaction */
  int files;                /* a folder to fill the working folder from */
  int lent[MAX_LENT];
  size_t lent_count, fields_length;
  char fields[];
} Handover;

/* The descriptors of one run, as its keeper has them. `handover` is the memory with the above. */
typedef struct {
  int handover, input, output, folder;
} RunFiles;

/* signals.c */
extern bool is_confined; /* this process is the keeper in a sandbox */

/* sharing.c */
void *map_memory(int fd);

/* copy.c */
bool copy_bytes(int from, int to);
bool copy_contents(int from, int to, long long *room);

/* filter.c */
bool filter_system_calls(void);

/* descriptors.c */
bool pass_descriptors(int socket, RunFiles *files, bool is_sender);

/* traces.c */
void remember_sandbox(void);
bool is_sandbox_as_new(void);

/* standing.c. What bubblewrap itself has to say goes to `own`. */
void run_in_standing_sandbox(const Program *program, RunFiles files, Outcome *own);
