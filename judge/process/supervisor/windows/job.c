/* A job object holds all that a program starts. It adds up their time, and ends them when its handle closes,
 * also by the supervisor's death. */
#include "win32.h"

#include <psapi.h>

#define GIVE_UP_KILLING_MS 10000

/* It gets no memory limit: that would bind what is committed, such as a large array that is never touched. */
bool open_job(Job *job) {
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {0};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  job->count = 0;
  job->peak_kb = 0;
  job->object = CreateJobObjectW(NULL, NULL);
  return job->object && SetInformationJobObject(job->object, JobObjectExtendedLimitInformation, &limits, sizeof limits);
}

static void add_member(Job *job, DWORD id) {
  for (size_t i = 0; i < job->count; i++) {
    if (job->members[i].id == id) return;
  }
  if (job->count == LENGTH(job->members)) return;
  job->members[job->count].id = id;
  job->members[job->count].handle = OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ | SYNCHRONIZE, FALSE, id);
  if (job->members[job->count].handle) job->count++;
}

bool join_job(Job *job, const PROCESS_INFORMATION *process) {
  add_member(job, process->dwProcessId);
  return AssignProcessToJobObject(job->object, process->hProcess);
}

static void find_members(Job *job) {
  struct {
    DWORD assigned, listed;
    ULONG_PTR ids[LENGTH(job->members)];
  } list;
  list.listed = 0;
  QueryInformationJobObject(job->object, JobObjectBasicProcessIdList, &list, sizeof list, NULL);
  for (DWORD i = 0; i < list.listed; i++) add_member(job, (DWORD)list.ids[i]);
}

/* Memory is the largest working set that one process has had, or what they all now have to themselves. */
Usage sample_job(Job *job) {
  find_members(job);
  long long private_kb = 0;
  size_t alive = 0;
  for (size_t i = 0; i < job->count; i++) {
    HANDLE process = job->members[i].handle;
    bool has_ended = WaitForSingleObject(process, 0) == WAIT_OBJECT_0;
    PROCESS_MEMORY_COUNTERS memory = {0};
    GetProcessMemoryInfo(process, &memory, sizeof memory);
    job->peak_kb = larger(job->peak_kb, (long long)(memory.PeakWorkingSetSize / 1024));
    if (has_ended) {
      CloseHandle(process);
      continue;
    }
    private_kb += smaller((long long)(memory.WorkingSetSize / 1024), (long long)(memory.PagefileUsage / 1024));
    job->members[alive++] = job->members[i];
  }
  job->count = alive;
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION times = {0};
  QueryInformationJobObject(job->object, JobObjectBasicAccountingInformation, &times, sizeof times, NULL);
  return (Usage){.cpu_us = (times.TotalUserTime.QuadPart + times.TotalKernelTime.QuadPart) / 10,
                 .memory_kb = larger(job->peak_kb, private_kb)};
}

/* Waits for each process, as one that is still dying holds its files. */
void end_job(Job *job, Outcome *outcome) {
  sample_job(job);
  TerminateJobObject(job->object, 1);
  long long deadline = now_us() + GIVE_UP_KILLING_MS * 1000LL;
  do {
    if (job->count > 0) WaitForSingleObject(job->members[0].handle, GIVE_UP_KILLING_MS);
    outcome->cpu_us = sample_job(job).cpu_us;
  } while (job->count > 0 && now_us() < deadline);
  outcome->memory_kb = larger(outcome->memory_kb, job->peak_kb);
  while (job->count > 0) CloseHandle(job->members[--job->count].handle);
  close_handle(&job->object);
}
