/* What each back end provides. A call that fails leaves its cause for `last_error`. */
#pragma once
#include "supervisor.h"

#define FULL_BELOW_BYTES 65536

/* Plain calls, which use nothing of the supervisor's. */
const char *last_error(void);
long long now_us(void);
long long own_cpu_us(void);
void sleep_ms(int duration);
/* Starts this executable as `--probe name` with the same stdout, and does not wait. */
bool start_probe(char *self, const char *name);

File standard_output(void);
File open_input(const char *path);
File create_output(const char *path);
FILE *create_stream(const char *path);
void close_file(File file);
/* 0 for all but a plain file. */
long long file_size(File file);
/* A program shares this with whoever gave it the file. */
bool is_past_start(File file);
/* Most programs ignore a failed write, so on a full disk their cut-off output would read as a wrong answer.
 * A folder that is not fresh is the user's own, and may well be on a disk that is full by design. */
bool is_disk_full(const Program *program, File output);

/* It may be there already. */
bool make_folder(const char *path);
/* Such a working folder can serve the next run. Making one anew costs a tenth of a tiny run. */
bool is_untouched(const char *path);
/* Links are never followed. */
void remove_tree(const char *path);

/* Waits for the judge, and puts what it says in the inbox. Sets `shutting_down` when it has gone. */
void await_judge(void);

/* Starts a program and holds it to limits.c. Nothing that the program started outlives this call.
 * `output` may be -1, to capture stdout along with stderr. */
void run_program(const Program *program, File input, File output, const Pairing *pairing, Outcome *outcome);

/* Joins two programs by pipes and has `supervise` run each, by the rules of pairing.c. */
void run_interaction(const Request *request, InteractionOutcome *outcome);
