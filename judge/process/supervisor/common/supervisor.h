/* The supervisor starts, limits, measures and ends programs for the judge.
 *
 * Node cannot read a child's CPU time or memory, and a child that it spawns starts with Node's own
 * peak RSS. So one small process per job slot takes requests on stdin and answers on stdout.
 *
 * This folder holds the protocol and the rules, which are the same everywhere. system.h lists what
 * it asks of a system, and ../../supervisor-build.ts names the folders that make up each back end. */
#pragma once
/* These must come before any header of the system. */
#define _GNU_SOURCE
#define __USE_MINGW_ANSI_STDIO 1
#if defined _WIN32 && !defined _WIN32_WINNT
#define _WIN32_WINNT 0x0601
#endif
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

#define KEPT_BYTES 16384
#define LENGTH(array) (sizeof(array) / sizeof *(array))

/* A descriptor, or on Windows a handle, of which only 32 bits count. -1 where there is none. */
typedef int File;

typedef struct {
  const char *folder;
  bool fresh_folder; /* made before the run and removed after it */
  const char *input;
  const char *output; /* empty: stdout joins stderr */
  long long cpu_ms, wall_ms, memory_kb, output_bytes;
  long long tick_us;     /* how often it is held against those limits */
  bool trusts_cpu;       /* false: that reading failed the self-test, and `cpu_ms` is a limit on wall time */
  bool trusts_memory;    /* false: `memory_kb` sizes the stack and limits nothing */
  char **argv, **envp;   /* on Windows, `argv` is the executable and then the whole command line */
  char **sandbox;        /* bubblewrap's command line; empty for an ordinary run */
  char **lent;           /* folders that are copied into the sandbox, and back after the run */
  long long room_bytes;  /* the most that each of them may hold */
  bool sandbox_stays;    /* it may serve the next run too, if that asks for the same one */
  const char *fields;    /* all of the above as it came in the request */
  size_t fields_length;
  long long max_tasks; /* processes and threads at one time, in the sandbox; else 0 */
  bool is_unlimited;   /* bubblewrap itself, which is neither limited nor sampled */
  File pipe_end;       /* its end of an interaction's pipe, which the keeper lets go of after the start; else 0 */
} Program;

enum { SOLUTION, INTERACTOR };

typedef struct {
  bool is_interaction;
  Program programs[2];
  int accept_code, score_code; /* any other exit of the interactor ends the solution at once */
  const char *transcript;
  char *storage;
} Request;

typedef enum { STOP_NONE, STOP_CPU, STOP_WALL, STOP_MEMORY, STOP_OUTPUT, STOP_PARTNER, STOP_TASKS } Stop;

/* The first and the last bytes of stderr. `tail` is a ring. */
typedef struct {
  long long total;
  char head[KEPT_BYTES], tail[KEPT_BYTES];
} Capture;

typedef struct {
  char fault[320];     /* not empty: the supervisor failed, and the program is not to blame */
  long long exit_code; /* -1 after a signal */
  int signal;
  Stop stop;
  bool disk_was_full, has_read_stdin;
  long long cpu_us, wall_us, ended_at_us, memory_kb, output_bytes;
  Capture errors;
} Outcome;

typedef struct {
  Outcome outcomes[2];
  bool left_unread;
} InteractionOutcome;

/* One side of an interaction, in memory that both sides' keepers share. */
typedef struct {
  volatile long long busy_at_us;
  volatile long long waiting_from_us, waiting_to_us; /* it did nothing but wait for others all this while */
  volatile bool ended;
  volatile Stop must_stop;
  volatile bool is_silent; /* it has closed its output, and lives on */
} Side;

/* How a program's wall clock allows for the other side of its interaction. */
typedef struct {
  Side *sides;
  File sides_file; /* the memory that starts with `sides`, for a keeper in a sandbox */
  int side;
  long long patience_ms; /* how much of the other side's thinking is not charged to this one */
  long long extra_ms;    /* added to both of its time limits */
} Pairing;

/* One look at all the processes of a run. */
typedef struct {
  long long cpu_us, memory_kb, tasks;
  bool busy;              /* some thread runs, or would if the machine let it */
  bool has_closed_output; /* looked into only when `is_silence_due` */
  /* Looked into only when `is_deadlock_due`. If all its threads wait for others, a number that changes
   * whenever one of them wakes; else 0. */
  long long wakings;
} Usage;

/* What is known so far of a running program. */
typedef struct {
  Program program;
  const Pairing *pairing;
  Outcome *outcome;
  File output;
  long long started_us, surveyed_us, idle_us, excused_us, ticks;
  Usage previous;
  long long worked_at_us, wakings;
  int silent_surveys, silent_asleep_surveys;
} Watch;

typedef struct {
  FILE *file; /* NULL: nothing is recorded */
  long long bytes;
  char open_line_of; /* the speaker whose last line has not ended */
} Transcript;

static inline long long smaller(long long a, long long b) { return a < b ? a : b; }
static inline long long larger(long long a, long long b) { return a > b ? a : b; }

/* Each file calls only those above it. */

/* request.c */
extern volatile bool shutting_down;
void add_to_inbox(const char *bytes, size_t length);
bool take_request(Request *request);
void free_request(Request *request);
void parse_fields(char *fields, size_t length, Program *program);

/* outcome.c */
void clear_outcome(Outcome *outcome);
void set_fault(Outcome *outcome, const char *action, const char *path);
void capture(Capture *into, const char *bytes, long long length);
void reply_run(const Outcome *outcome);
void reply_interaction(const InteractionOutcome *outcome);

/* limits.c */
Watch begin_watch(const Program *program, File output, const Pairing *pairing, Outcome *outcome);
bool is_survey_due(const Watch *watch);
bool is_silence_due(const Watch *watch);
bool is_deadlock_due(const Watch *watch);
Stop check_limits(Watch *watch, Usage usage, long long now);
bool may_have_ended(const Watch *watch);
void withdraw_stop(Watch *watch);
void stop_clock(Watch *watch);
void finish_watch(Watch *watch);

/* pairing.c */
Pairing pair_up(const Request *request, Side *sides, int side);
void note_end(const Request *request, Side *sides, int side, const Outcome *outcome);
void break_deadlock(Side *sides, long long relayed_at_us);
bool open_transcript(const Request *request, Transcript *transcript, Outcome *outcome);
void record(Transcript *transcript, int speaker, bool has_listener, const char *bytes, size_t length);

/* run.c */
void supervise(const Program *program, File input, File output, const Pairing *pairing, Outcome *outcome);
void run_batch(const Program *program, Outcome *outcome);

/* serve.c */
void serve(void);

/* probe.c */
int run_probe(char *self, const char *name);
