/* Watches one running program until it ends or breaks a limit. */
#include "win32.h"

/* Windows has no signals, and the judge names a program that was stopped as it does elsewhere. */
#define KILLED 9

typedef struct {
  HANDLE reader_end, writer_end, thread;
  Capture *into;
} Errors;

static DWORD WINAPI read_errors(void *given) {
  Errors *errors = given;
  char bytes[PIPE_BYTES];
  for (DWORD got; ReadFile(errors->reader_end, bytes, sizeof bytes, &got, NULL);) capture(errors->into, bytes, got);
  return 0;
}

static bool open_errors(Errors *errors) {
  return CreatePipe(&errors->reader_end, &errors->writer_end, NULL, PIPE_BYTES) &&
         (errors->thread = CreateThread(NULL, 0, read_errors, errors, 0, NULL));
}

static void close_errors(Errors *errors) {
  close_handle(&errors->writer_end);
  if (errors->thread) finish_thread(&errors->thread);
  close_handle(&errors->reader_end);
}

static Usage sample(const Watch *watch, Job *job, long long *surveyed_cpu_us) {
  Usage usage = sample_job(job);
  if (!is_survey_due(watch)) return usage;
  /* Asking for the threads' states lists every process on the machine, so a program that works is spared it. */
  bool has_worked = 2 * (usage.cpu_us - *surveyed_cpu_us) > now_us() - watch->surveyed_us;
  *surveyed_cpu_us = usage.cpu_us;
  usage.busy = has_worked || wants_core(job);
  usage.has_closed_output = is_silence_due(watch) && !is_held_elsewhere(handle_of(watch->program.pipe_end));
  return usage;
}

/* Returns whether the program ended by itself. */
static bool wait_for_end(Watch *watch, Job *job, HANDLE process) {
  long long surveyed_cpu_us = 0;
  while (!shutting_down && watch->outcome->stop == STOP_NONE) {
    if (WaitForSingleObject(process, (DWORD)(watch->program.tick_us / 1000)) == WAIT_OBJECT_0) return true;
    if (!watch->pairing) hear_judge();
    Usage usage = sample(watch, job, &surveyed_cpu_us);
    watch->outcome->stop = check_limits(watch, usage, now_us());
  }
  if (!may_have_ended(watch) || WaitForSingleObject(process, 0) != WAIT_OBJECT_0) return false;
  withdraw_stop(watch);
  return true;
}

/* The clock starts only now, as a virus scanner may have taken its time over a new executable. */
static void watch_process(const Program *program, File output, const Pairing *pairing, Outcome *outcome, Job *job,
                          const PROCESS_INFORMATION *process) {
  Watch watch = begin_watch(program, output, pairing, outcome);
  ResumeThread(process->hThread);
  DWORD code;
  bool has_exited = wait_for_end(&watch, job, process->hProcess) && GetExitCodeProcess(process->hProcess, &code);
  stop_clock(&watch);
  outcome->exit_code = has_exited ? (long long)code : -1;
  outcome->signal = has_exited ? 0 : KILLED;
  end_job(job, outcome);
  finish_watch(&watch);
}

void run_program(const Program *program, File input, File output, const Pairing *pairing, Outcome *outcome) {
  Errors errors = {.into = &outcome->errors};
  Job job;
  PROCESS_INFORMATION process = {0};
  bool is_ready = open_job(&job) && open_errors(&errors);
  const HANDLE stdio[3] = {handle_of(input), output < 0 ? errors.writer_end : handle_of(output), errors.writer_end};
  if (is_ready && start_suspended(program, stdio, &process) && join_job(&job, &process)) {
    watch_process(program, output, pairing, outcome, &job, &process);
  } else {
    set_fault(outcome, "start", program->argv[0]);
    if (process.hProcess) TerminateProcess(process.hProcess, 1);
    if (job.object) end_job(&job, outcome);
  }
  close_handle(&process.hThread);
  close_handle(&process.hProcess);
  close_errors(&errors);
}
