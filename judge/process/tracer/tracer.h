/* The tracer runs a program, notes the files that it asks for, and gives some of them stand-ins.
 *
 * It works on system calls, so it serves every language, and static executables too. A seccomp filter
 * stops the program only at calls that take a path. Seccomp's own notifications would do without ptrace,
 * but they let a signal make `open` fail. The tracer has no rights that the program lacks, so it runs
 * inside the sandbox as it does outside. ../tracing.ts is the other end. */
#pragma once
#define _GNU_SOURCE
#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

#define LENGTH(array) (sizeof(array) / sizeof *(array))

/* Each is also its letter in the log. */
typedef enum { READ = 'r', WRITE = 'w', APPEND = 'a', LOOK = 'l', ENTER = 'e', REMOVE = 'x' } Purpose;

/* calls.c */
bool filter_calls(void);
void enter_call(pid_t thread);
void leave_call(pid_t thread);

/* paths.c */
bool has_missed_input(void);
bool open_log(void);
void note(char what, char result, int stand_in, const char *name);
bool set_up_paths(const char *folder, const char *inputs, const char *outputs, char **names, int count);
int stand_in_for(pid_t thread, const char *path, Purpose purpose);
