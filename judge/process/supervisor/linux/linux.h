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
  int lent; /* a standing sandbox is lent one folder at most */
} RunFiles;

/* A run's files in memory. Of those that are only mapped, no more than the room is known. */
typedef struct {
  long long measured_kb, anonymous_room_kb, closed_room_kb;
} MemoryFiles;

/* signals.c */
extern bool is_confined; /* this process is the keeper in a sandbox */

/* sharing.c */
void *map_memory(int fd);

/* copy.c */
bool copy_bytes(int from, int to);
bool copy_contents(int from, int to, long long *room);

/* segments.c */
void forget_segments(void);
long long segments_kb(const Tree *tree);
void remove_segments(void);
long long queues_and_semaphores_kb(void);

/* memory-files.c. The run's `input` may be such a file, and is not its own. */
void forget_memory_files(const Program *program, int input);
MemoryFiles find_memory_files(const Tree *tree);
void remove_posix_memory(void);

/* filter.c */
bool filter_system_calls(void);

/* descriptors.c */
bool pass_descriptors(int socket, RunFiles *files, bool is_sender);

/* traces.c */
void remember_sandbox(void);
bool is_sandbox_as_new(void);
bool clear_lent(const char *path);

/* standing.c. What bubblewrap itself has to say goes to `own`. */
void run_in_standing_sandbox(const Program *program, RunFiles files, Outcome *own);
