#pragma once
#include "../unix/unix.h"

/* processes.c */
bool read_proc(pid_t pid, const char *name, char *into, size_t size);
pid_t next_pid(DIR *folder);
