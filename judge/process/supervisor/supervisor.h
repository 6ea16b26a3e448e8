/* The supervisor starts, limits, measures and ends programs for the judge.
 *
 * Node cannot read a child's CPU time or memory, and a child that it spawns starts with Node's own
 * peak RSS. So one small process per job slot takes requests on stdin and answers on stdout. */
#pragma once
#define _GNU_SOURCE
#include <dirent.h>
#include <poll.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/types.h>

#define KEPT_BYTES 16384
/* In the sandbox: processes and threads at one time, and folders that a program may write to. */
#define MAX_TASKS 512
#define MAX_LENT 4
#define LENGTH(array) (sizeof(array) / sizeof *(array))

typedef struct {
  const char *folder;
  bool fresh_folder; /* made before the run and removed after it */
  const char *input;
  const char *output; /* empty: stdout joins stderr */
  long long cpu_ms, wall_ms, memory_kb, output_bytes;
  char **argv, **envp;
  char **sandbox;       /* bubblewrap's command line; empty for an ordinary run */
  char **lent;          /* folders that are copied into the sandbox, and back after the run */
  long long room_bytes; /* the most that each of them may hold */
  const char *fields;   /* all of the above as it came in the request */
  size_t fields_length;
  bool is_unlimited; /* bubblewrap itself, which is neither limited nor sampled */
  int pipe_end;      /* its end of a dialogue's pipe, which the keeper lets go of after the start; else 0 */
} Program;

typedef struct {
  bool is_dialogue;
  Program program;
  Program interactor;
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
  char fault[320]; /* not empty: the supervisor failed, and the program is not to blame */
  int status;
  Stop stop;
  bool disk_was_full;
  long long cpu_us, wall_us, ended_at_us, memory_kb, output_bytes;
  Capture errors;
} Outcome;

/* One side of a dialogue, in memory that both sides' keepers share. */
typedef struct {
  volatile long long busy_at_us;
  volatile bool ended, must_stop;
  volatile bool is_silent; /* it has closed its output, and lives on */
} Side;

enum { SOLUTION, INTERACTOR };

/* How a program's wall clock allows for the other side of its dialogue. */
typedef struct {
  Side *sides;
  int sides_fd; /* the memory that starts with `sides` */
  int side;
  long long patience_ms; /* how much of the other side's thinking is not charged to this one */
  long long extra_ms;    /* added to both of its time limits */
} Pairing;

/* What the supervisor shares with the keeper in a sandbox. A descriptor is -1 where there is none. */
typedef struct {
  Outcome outcome;
  bool is_done, has_output;
  Pairing pairing;
  int input, output, sides; /* of a dialogue */
  int files;                /* a folder to fill the working folder from */
  int lent[MAX_LENT];
  size_t lent_count, fields_length;
  char fields[];
} Handover;

typedef struct {
  Outcome solution, interactor;
  bool left_unread;
} DialogueOutcome;

typedef struct {
  long long cpu_us, memory_kb, tasks;
  bool busy; /* some thread runs, or would if the machine let it */
} Usage;

typedef struct {
  FILE *file; /* NULL: nothing is recorded */
  long long bytes;
  char open_line_of; /* the speaker whose last line has not ended */
} Transcript;

/* One direction of a dialogue: a single pipe, or two with the supervisor between them to record. */
typedef struct {
  int writer_end, reader_end; /* the programs' ends */
  int tap, feed;              /* the supervisor's ends when it records, else -1 */
  bool reader_ended;
  char speaker;
  Transcript *transcript;
  char pending[16384];
  size_t pending_from, pending_to;
} Channel;

/* protocol.c */
bool read_request(Request *request);
void free_request(Request *request);
void parse_fields(char *fields, size_t length, Program *program);
void reply_run(const Outcome *outcome);
void reply_dialogue(const DialogueOutcome *outcome);

/* signals.c */
extern int signal_fd;
extern bool shutting_down;
void take_over_signals(void);
void read_signals(void);
void become_keeper(pid_t parent);

/* start.c */
void set_fault(Outcome *outcome, const char *action, const char *path);
pid_t start_program(const Program *program, const int stdio[3], const Pairing *pairing, Outcome *outcome);

/* watch.c */
long long now_us(void);
void watch_program(const Program *program, int input, int output, const Pairing *pairing, Outcome *outcome);
void supervise(const Program *program, int input, int output, const Pairing *pairing, Outcome *outcome);

/* batch.c */
void run_batch(const Program *program, Outcome *outcome);

/* channel.c */
bool open_channel(Channel *channel, char speaker, Transcript *transcript);
void close_channel(Channel *channel);
void writer_has_ended(Channel *channel);
void reader_has_ended(Channel *channel);
struct pollfd channel_wait(const Channel *channel);
void pump_channel(Channel *channel);

/* dialogue.c */
void run_dialogue(const Request *request, DialogueOutcome *outcome);

/* tree.c */
void find_descendants(pid_t root);
Usage sample_descendants(bool is_survey);
bool descendants_hold(const struct stat *file);
pid_t reap_one(int *status, Outcome *outcome);
void end_descendants(pid_t program, Outcome *outcome);

/* folder.c */
DIR *list_folder(int fd);
const char *next_name(DIR *folder);
void remove_contents(int folder);
void remove_tree(const char *path);
bool is_untouched(const char *path);

/* disk.c */
bool is_disk_full(const Program *program, int output);

/* memory.c */
void *share_memory(size_t size, int *fd);
void *map_memory(int fd);

/* confine.c */
void run_confined(const Program *program, int input, int output, const Pairing *pairing, Outcome *outcome);

/* keeper.c */
extern bool is_confined; /* this process is the keeper in a sandbox */
int keep_sandbox(void);

/* copy.c */
bool copy_contents(int from, int to, long long *room);

/* filter.c */
bool filter_system_calls(void);
