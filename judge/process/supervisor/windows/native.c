/* Two facts that only ntdll tells. It is looked up while running, as Microsoft advises, and may say nothing. */
#include "win32.h"

#include <stdlib.h>

#define OBJECT_BASICS 0
#define ALL_PROCESSES 5
#define BUFFER_TOO_SMALL ((LONG)0xC0000004)

enum { READY = 1, RUNNING = 2, STANDBY = 3, DEFERRED_READY = 7 };

/* The headers of MinGW and of Microsoft name these fields differently, so here is what is needed of them. */
typedef struct {
  LARGE_INTEGER times[3];
  ULONG wait_time;
  void *start, *ids[2];
  LONG priorities[2];
  ULONG switches, state, wait_reason;
} ThreadEntry;

typedef struct {
  ULONG next_offset, thread_count;
  BYTE reserved[48];
  void *name[2], *priority, *id, *parent;
  ULONG handle_count, session;
  SIZE_T sizes[13];
  LARGE_INTEGER transfers[6];
  ThreadEntry threads[];
} ProcessEntry;

typedef LONG(WINAPI *QuerySystem)(int kind, void *into, ULONG size, ULONG *needed);
typedef LONG(WINAPI *QueryObject)(HANDLE handle, int kind, void *into, ULONG size, ULONG *needed);

static void *find_call(const char *name) { return (void *)GetProcAddress(GetModuleHandleW(L"ntdll.dll"), name); }

static ProcessEntry *list_processes(void) {
  QuerySystem query = (QuerySystem)find_call("NtQuerySystemInformation");
  for (ULONG size = 1 << 20; query && size < 1 << 28; size *= 2) {
    ProcessEntry *list = malloc(size);
    ULONG needed;
    LONG status = list ? query(ALL_PROCESSES, list, size, &needed) : -1;
    if (status >= 0) return list;
    free(list);
    if (status != BUFFER_TOO_SMALL) break;
  }
  return NULL;
}

static bool has_ready_thread(const ProcessEntry *process) {
  for (ULONG i = 0; i < process->thread_count; i++) {
    ULONG state = process->threads[i].state;
    if (state == READY || state == RUNNING || state == STANDBY || state == DEFERRED_READY) return true;
  }
  return false;
}

/* Whether some thread of the job runs, or would if the machine let it. */
bool wants_core(const Job *job) {
  bool wants = false;
  ProcessEntry *list = list_processes();
  for (const ProcessEntry *process = list; process && !wants;) {
    for (size_t i = 0; i < job->count; i++) {
      if (job->members[i].id == (DWORD)(UINT_PTR)process->id) wants = has_ready_thread(process);
    }
    process = process->next_offset ? (const ProcessEntry *)((const char *)process + process->next_offset) : NULL;
  }
  free(list);
  return wants;
}

/* Whether there is any other handle to what this one opens. In doubt, there is. */
bool is_held_elsewhere(HANDLE handle) {
  struct {
    ULONG attributes, access, handle_count, pointer_count, reserved[10];
  } basics;
  QueryObject query = (QueryObject)find_call("NtQueryObject");
  return !query || query(handle, OBJECT_BASICS, &basics, sizeof basics, NULL) < 0 || basics.handle_count != 1;
}
