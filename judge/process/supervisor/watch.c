/* Watches one running program until it ends or breaks a limit. */
#include "supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define TICK_US 5000
/* Searching for new processes and reading every thread costs more, so it is done on fewer ticks. */
#define TICKS_PER_SURVEY 4
/* A program that gets less than this share of the machine cannot be judged at all. */
#define STARVATION_FACTOR 30
/* One look at a program says little about a long stretch in which the supervisor itself did not run. */
#define LONGEST_CHARGED_GAP_US 200000
/* In a quick exchange each side is seen running only now and then, so a sighting lasts a while. */
#define BUSY_LASTS_US 200000
/* After closing its output, an interactor is not about to exit if it sleeps or works for this many surveys. */
#define SILENT_ASLEEP_SURVEYS 2
#define SILENT_SURVEYS 50

typedef struct {
  const Program *program;
  const Pairing *pairing;
  Outcome *outcome;
  pid_t pid;
  int output;
  long long started_us, surveyed_us, idle_us, excused_us, ticks;
  Usage previous;
  struct stat pipe;
  int silent_surveys, silent_asleep_surveys;
} Watch;

static long long smaller(long long a, long long b) { return a < b ? a : b; }

long long now_us(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1000000LL + time.tv_nsec / 1000;
}

/* Returns what read() did. */
static ssize_t capture(int fd, Capture *into) {
  static char bytes[65536];
  ssize_t got = read(fd, bytes, sizeof bytes);
  for (long long done = 0, step; done < got; done += step, into->total += step) {
    long long offset = into->total % KEPT_BYTES;
    step = smaller(got - done, KEPT_BYTES - offset);
    memcpy((into->total < KEPT_BYTES ? into->head : into->tail) + offset, bytes + done, (size_t)step);
  }
  return got;
}

static long long file_size(int fd) {
  struct stat facts;
  return fstat(fd, &facts) == 0 && S_ISREG(facts.st_mode) ? facts.st_size : 0;
}

/* The wall clock charges a program for the time that it runs and the time that it sleeps or blocks.
 * Waiting for a core is free, so that other jobs on the machine change no verdict. */
static long long charged_wall_us(Watch *watch, Usage usage, long long now) {
  const Pairing *pairing = watch->pairing;
  long long elapsed = smaller(now - watch->surveyed_us, LONGEST_CHARGED_GAP_US);
  watch->surveyed_us = now;
  if (pairing && usage.busy) pairing->sides[pairing->side].busy_at_us = now;
  if (!usage.busy) {
    const Side *other = pairing ? &pairing->sides[!pairing->side] : NULL;
    bool is_excused = other && !other->ended &&
                      (pairing->side == INTERACTOR ||
                       (now - other->busy_at_us < BUSY_LASTS_US && watch->excused_us < pairing->patience_ms * 1000));
    *(is_excused ? &watch->excused_us : &watch->idle_us) += elapsed;
  }
  return smaller(watch->idle_us + usage.cpu_us, now - watch->started_us);
}

/* Many interactors close their output on their way out. The solution must not hear of that before the
 * exit, or its reaction could come first. One that stays is waiting for the solution, which has to be told. */
static void notice_silence(Watch *watch, Usage usage) {
  const Pairing *pairing = watch->pairing;
  if (!pairing || pairing->side != INTERACTOR || descendants_hold(&watch->pipe)) return;
  watch->silent_asleep_surveys = usage.busy ? 0 : watch->silent_asleep_surveys + 1;
  if (++watch->silent_surveys >= SILENT_SURVEYS || watch->silent_asleep_surveys >= SILENT_ASLEEP_SURVEYS) {
    pairing->sides[INTERACTOR].is_silent = true;
  }
}

/* The supervisor alone decides when a reader sees the end of its input. The number stays taken. */
static void let_go_of_pipe(Watch *watch, int pipe_end) {
  fstat(pipe_end, &watch->pipe);
  int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);
  dup3(nothing, pipe_end, O_CLOEXEC);
  close(nothing);
}

static Stop check_limits(Watch *watch, long long now) {
  const Program *program = watch->program;
  Outcome *outcome = watch->outcome;
  bool is_survey = ++watch->ticks % TICKS_PER_SURVEY == 0;
  if (is_survey || watch->ticks == 1 || is_confined) find_descendants(watch->pid);
  Usage usage = sample_descendants(is_survey);
  usage.cpu_us += outcome->cpu_us;

  /* A child can be counted twice in the instant in which it is vforked or reaped, so a figure
   * counts only once two samples in a row reach it. */
  long long memory_kb = smaller(usage.memory_kb, watch->previous.memory_kb);
  long long cpu_us = smaller(usage.cpu_us, watch->previous.cpu_us);
  watch->previous = usage;
  if (memory_kb > outcome->memory_kb) outcome->memory_kb = memory_kb;

  if (cpu_us > program->cpu_ms * 1000) return STOP_CPU;
  if (memory_kb > program->memory_kb) return STOP_MEMORY;
  if (file_size(watch->output) > program->output_bytes) return STOP_OUTPUT;
  if (is_confined && usage.tasks > MAX_TASKS) return STOP_TASKS;
  if (watch->pairing && watch->pairing->sides[watch->pairing->side].must_stop) return STOP_PARTNER;
  if (!is_survey) return STOP_NONE;
  notice_silence(watch, usage);
  outcome->disk_was_full |= is_disk_full(program, watch->pairing ? -1 : watch->output);
  if (charged_wall_us(watch, usage, now) > program->wall_ms * 1000) return STOP_WALL;
  if (now - watch->started_us - watch->excused_us > STARVATION_FACTOR * program->wall_ms * 1000) {
    snprintf(outcome->fault, sizeof outcome->fault, "the machine is too busy to give the program its time");
    return STOP_WALL;
  }
  return STOP_NONE;
}

static bool has_exited(Watch *watch) {
  int status;
  for (pid_t pid; (pid = reap_one(&status, watch->outcome)) > 0;) {
    if (pid != watch->pid) continue;
    watch->outcome->status = status;
    return true;
  }
  return false;
}

static void wait_for_end(Watch *watch, int errors) {
  struct pollfd waits[] = {
      {.fd = signal_fd, .events = POLLIN},
      {.fd = errors, .events = POLLIN},
      {.fd = STDIN_FILENO, .events = POLLRDHUP},
  };
  bool is_sampled = !watch->program->is_unlimited;
  long long next_tick = watch->started_us + TICK_US;
  while (!shutting_down && watch->outcome->stop == STOP_NONE) {
    long long now = now_us();
    if (is_sampled && now >= next_tick) {
      watch->outcome->stop = check_limits(watch, now);
      next_tick = now_us() + TICK_US;
      continue;
    }
    poll(waits, LENGTH(waits), is_sampled ? (int)((next_tick - now + 999) / 1000) : -1);
    if (waits[1].revents) capture(errors, &watch->outcome->errors);
    if (waits[2].revents) shutting_down = true;
    if (waits[0].revents) {
      read_signals();
      if (has_exited(watch)) return;
    }
  }
  /* A program that has just ended by itself looks asleep, and was not stopped. */
  Outcome *outcome = watch->outcome;
  if ((outcome->stop == STOP_WALL || outcome->stop == STOP_PARTNER) && has_exited(watch)) {
    outcome->stop = STOP_NONE;
    *outcome->fault = '\0';
  }
}

void watch_program(const Program *given, int input, int output, const Pairing *pairing, Outcome *outcome) {
  Program extended = *given, *program = &extended;
  if (pairing) {
    program->cpu_ms += pairing->extra_ms;
    program->wall_ms += pairing->extra_ms;
    program->pipe_end = output;
  }
  int errors[2];
  if (pipe2(errors, O_CLOEXEC) < 0) {
    set_fault(outcome, "make a pipe for", program->argv[0]);
    return;
  }
  fcntl(errors[0], F_SETFL, O_NONBLOCK);

  const int stdio[3] = {input, output < 0 ? errors[1] : output, errors[1]};
  Watch watch = {.program = program, .pairing = pairing, .outcome = outcome, .output = output};
  watch.started_us = watch.surveyed_us = now_us();
  watch.pid = start_program(program, stdio, pairing, outcome);
  if (program->pipe_end) let_go_of_pipe(&watch, program->pipe_end);
  if (watch.pid > 0) wait_for_end(&watch, errors[0]);
  outcome->ended_at_us = now_us();
  outcome->wall_us = outcome->ended_at_us - watch.started_us;

  if (watch.pid > 0) end_descendants(watch.pid, outcome);
  /* The kernel forgets the time of children whose parent ignores SIGCHLD. */
  if (outcome->stop == STOP_CPU && outcome->cpu_us < watch.previous.cpu_us) {
    outcome->cpu_us = watch.previous.cpu_us;
  }
  close(errors[1]);
  while (capture(errors[0], &outcome->errors) > 0) continue;
  close(errors[0]);
  outcome->output_bytes = file_size(output);
}

/* `output` may be -1, to capture stdout along with stderr. Nothing that the program started outlives this. */
void supervise(const Program *program, int input, int output, const Pairing *pairing, Outcome *outcome) {
  if (program->fresh_folder && mkdir(program->folder, 0700) < 0 && errno != EEXIST) {
    set_fault(outcome, "write", program->folder);
    return;
  }
  if (*program->sandbox) run_confined(program, input, output, pairing, outcome);
  else watch_program(program, input, output, pairing, outcome);
  outcome->disk_was_full |= is_disk_full(program, pairing ? -1 : output);
}
