/* The Windows back end. A job object holds each run, and threads stand in for the keepers of Unix. */
#pragma once
#define WIN32_LEAN_AND_MEAN
#include "../common/system.h"

#include <windows.h>

/* As on Linux, so that a program blocks at the same point. */
#define PIPE_BYTES 65536

static inline HANDLE handle_of(File file) { return (HANDLE)(INT_PTR)file; }
static inline File file_of(HANDLE handle) { return (File)(INT_PTR)handle; }

/* The processes of one run. Each is kept open, so that its peak can be read after its end. */
typedef struct {
  HANDLE object;
  size_t count;
  struct {
    DWORD id;
    HANDLE handle;
  } members[1024];
  long long peak_kb;
} Job;

/* Each file calls only those above it. */

/* calls.c. The caller frees what the first three return. */
wchar_t *widen(const char *text);
wchar_t *widen_bytes(const char *bytes, size_t length);
wchar_t *long_path(const char *path);
void close_handle(HANDLE *handle);
void finish_thread(HANDLE *thread);

/* folder.c */
void remove_wide_tree(const wchar_t *path);

/* self.c */
HANDLE start_self(const char *arguments, DWORD flags);

/* judge.c */
void hear_judge(void);

/* native.c */
bool wants_core(const Job *job);
bool is_held_elsewhere(HANDLE handle);

/* job.c */
bool open_job(Job *job);
bool join_job(Job *job, const PROCESS_INFORMATION *process);
Usage sample_job(Job *job);
void end_job(Job *job, Outcome *outcome);

/* start.c */
bool start_suspended(const Program *program, const HANDLE stdio[3], PROCESS_INFORMATION *started);
