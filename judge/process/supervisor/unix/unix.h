/* What the Linux and the POSIX back end share, and what each of them adds to it. */
#pragma once
#include "../common/system.h"

#include <dirent.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/types.h>

typedef struct {
  pid_t parent, group;
  int threads;
  bool is_running, is_on_disk, is_zombie;
  long long cpu_us; /* with that of the children that it has waited for */
  long long resident_kb;
  long long faults; /* of pages, with those of the children that it has waited for; 0 on macOS */
} Process;

typedef struct {
  unsigned long long device, node;
} PipeId;

typedef enum { HOLDS_NOT, HOLDS, MAY_HOLD } Holding;

typedef struct {
  pid_t pid, parent;
  bool is_orphan; /* no process of ours will wait for it */
  long long cpu_us;
} Member;

/* The processes of one run. */
typedef struct {
  pid_t root; /* the program; 0 stands for all that is below this process */
  int errors; /* the pipe that is the program's stderr */
  long long shared_kb, earlier_shared_kb, orphans_cpu_us;
  size_t count;
  Member members[4096];
} Tree;

/* One direction of an interaction: a single pipe, or two with the supervisor between them to record. */
typedef struct {
  int writer_end, reader_end; /* the programs' ends */
  int tap, feed;              /* the supervisor's ends when it records, else -1 */
  bool reader_ended;
  int speaker;
  Transcript *transcript;
  char pending[16384];
  size_t pending_from, pending_to;
} Channel;

/* Each file calls only those above it. */

/* folder.c */
DIR *list_folder(int fd);
const char *next_name(DIR *folder);
void remove_contents(int folder);

/* ../procfs or ../apple */
/* Lists at least the processes that were started after `older`, parents first. With 0, all that may be ours. */
size_t list_processes(pid_t older, const pid_t **pids);
bool read_process(pid_t pid, Process *process);
/* Lets a process's other threads speak for it. */
void read_threads(pid_t pid, Process *process);
/* Its memory, with each page that it shares with others counted once among them. */
long long own_share_kb(pid_t pid);
long long peak_kb(const struct rusage *used);
PipeId identify_pipe(int fd);
Holding holds_pipe(pid_t pid, PipeId pipe);
/* Whether only another process can end its wait. Adds a number that changes whenever it wakes. */
bool waits_for_others(pid_t pid, long long *wakings);

/* ../linux or ../posix: signals.c, which makes `signal_fd` readable when a signal has come */
extern int signal_fd;
void take_over_signals(void);
void read_signals(void);
void become_guardian(void);
/* A keeper shuts down when its parent dies. */
void become_keeper(pid_t parent);

/* ../linux or ../posix: sharing.c. Both of a pipe's ends are closed on exec. */
bool make_pipe(int ends[2]);
void *share_memory(size_t size, int *fd);

/* events.c */
extern bool hears_judge;
bool await_events(struct pollfd *waits, size_t count, int timeout_ms);
bool judge_has_gone(void);

/* child.c */
bool enter_program(const Program *program, const int stdio[3], const Pairing *pairing);

/* ../linux or ../posix: start.c. Returns -1 if the program could not be started. */
pid_t start_program(const Program *program, const int stdio[3], const Pairing *pairing);

/* tree.c */
Tree *plant_tree(pid_t root, int errors);
bool is_member(const Tree *tree, pid_t pid);
void find_members(Tree *tree, bool (*is_stray)(const Tree *tree, pid_t pid, const Process *process));
Usage sample_members(Tree *tree, bool is_survey);
bool members_hold(const Tree *tree, PipeId pipe);
long long members_wakings(const Tree *tree);
pid_t reap_one(pid_t program, Outcome *outcome);
void kill_with_group(pid_t pid, const Process *process);

/* ../linux or ../posix: descendants.c */
#define GIVE_UP_KILLING_US 10000000
void find_descendants(Tree *tree);
/* Adds what they used to the outcome. */
void end_descendants(Tree *tree, Outcome *outcome);

/* ../linux: shared-memory.c, or ../posix: no-shared-memory.c */
void begin_shared_memory(const Program *program, int input);
/* All of the run's memory if some of it is shared memory, resident or not; else 0. */
long long with_shared_memory_kb(Tree *tree);
/* For when its processes have ended. Counts what they left, and removes it. */
void end_shared_memory(Tree *tree, Outcome *outcome);

/* watch.c */
void watch_program(const Program *program, int input, int output, const Pairing *pairing, Outcome *outcome);
void end_all_below(void);

/* ../linux: keeper.c and standing.c, or ../posix: no-sandbox.c */
int keep_sandbox(void);
/* Comes before any run that is not in that sandbox. What bubblewrap had to say goes to `errors`, unless NULL. */
void end_standing_sandboxes(void);

/* channel.c */
bool open_channel(Channel *channel, int speaker, Transcript *transcript);
void close_channel(Channel *channel);
void writer_has_ended(Channel *channel);
void reader_has_ended(Channel *channel);
struct pollfd channel_wait(const Channel *channel);
void pump_channel(Channel *channel);
