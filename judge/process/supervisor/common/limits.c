/* When a running program has broken a limit. A back end brings a sample on every tick. */
#include "system.h"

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
/* What a side of an interaction waits for is looked into once it has used no CPU time for this long. */
#define QUIET_US 100000

/* Starts the clock. */
Watch begin_watch(const Program *program, File output, const Pairing *pairing, Outcome *outcome) {
  Watch watch = {.program = *program, .pairing = pairing, .outcome = outcome, .output = pairing ? -1 : output};
  if (pairing) {
    watch.program.cpu_ms += pairing->extra_ms;
    watch.program.wall_ms += pairing->extra_ms;
    watch.program.pipe_end = output;
  }
  watch.started_us = watch.surveyed_us = watch.worked_at_us = now_us();
  return watch;
}

bool is_survey_due(const Watch *watch) { return (watch->ticks + 1) % TICKS_PER_SURVEY == 0; }

bool is_silence_due(const Watch *watch) {
  const Pairing *pairing = watch->pairing;
  return is_survey_due(watch) && pairing && pairing->side == INTERACTOR && !pairing->sides[INTERACTOR].is_silent;
}

bool is_deadlock_due(const Watch *watch) {
  return is_survey_due(watch) && watch->pairing && watch->program.trusts_cpu &&
         watch->surveyed_us - watch->worked_at_us > QUIET_US;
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
  watch->silent_asleep_surveys = usage.busy ? 0 : watch->silent_asleep_surveys + 1;
  if (++watch->silent_surveys >= SILENT_SURVEYS || watch->silent_asleep_surveys >= SILENT_ASLEEP_SURVEYS) {
    watch->pairing->sides[INTERACTOR].is_silent = true;
  }
}

static void notice_waiting(Watch *watch, Usage usage, long long now) {
  Side *side = &watch->pairing->sides[watch->pairing->side];
  /* `now` is from before the sample, and the clock from after it. */
  if (usage.wakings && usage.wakings == watch->wakings) side->waiting_to_us = now;
  else side->waiting_from_us = now_us();
  watch->wakings = usage.wakings;
}

static Stop check_survey(Watch *watch, Usage usage, long long now) {
  const Program *program = &watch->program;
  Outcome *outcome = watch->outcome;
  if (usage.has_closed_output) notice_silence(watch, usage);
  if (watch->pairing) notice_waiting(watch, usage, now);
  outcome->disk_was_full |= is_disk_full(program, watch->output);
  if (charged_wall_us(watch, usage, now) > program->wall_ms * 1000) return STOP_WALL;
  if (now - watch->started_us - watch->excused_us > STARVATION_FACTOR * program->wall_ms * 1000) {
    snprintf(outcome->fault, sizeof outcome->fault, "the machine is too busy to give the program its time");
    return STOP_WALL;
  }
  return STOP_NONE;
}

/* `usage` leaves out the processes that have ended and are in the outcome already. */
Stop check_limits(Watch *watch, Usage usage, long long now) {
  const Program *program = &watch->program;
  Outcome *outcome = watch->outcome;
  bool is_survey = is_survey_due(watch);
  watch->ticks++;
  usage.cpu_us += outcome->cpu_us;

  /* A child can be counted twice in the instant in which it is vforked or reaped, so a figure
   * counts only once two samples in a row reach it. */
  long long memory_kb = smaller(usage.memory_kb, watch->previous.memory_kb);
  long long cpu_us = smaller(usage.cpu_us, watch->previous.cpu_us);
  if (usage.cpu_us != watch->previous.cpu_us) watch->worked_at_us = now;
  watch->previous = usage;
  outcome->memory_kb = larger(outcome->memory_kb, memory_kb);

  if (!program->trusts_cpu && now - watch->started_us > program->cpu_ms * 1000) return STOP_WALL;
  if (program->trusts_cpu && cpu_us > program->cpu_ms * 1000) return STOP_CPU;
  if (program->trusts_memory && memory_kb > program->memory_kb) return STOP_MEMORY;
  if (file_size(watch->output) > program->output_bytes) return STOP_OUTPUT;
  if (program->max_tasks && usage.tasks > program->max_tasks) return STOP_TASKS;
  Stop ordered = watch->pairing ? watch->pairing->sides[watch->pairing->side].must_stop : STOP_NONE;
  if (ordered != STOP_NONE) return ordered;
  return is_survey ? check_survey(watch, usage, now) : STOP_NONE;
}

/* A program that has just ended by itself looks asleep. If it has, the stop is to be withdrawn. */
bool may_have_ended(const Watch *watch) {
  return watch->outcome->stop == STOP_WALL || watch->outcome->stop == STOP_PARTNER;
}

void withdraw_stop(Watch *watch) {
  watch->outcome->stop = STOP_NONE;
  *watch->outcome->fault = '\0';
}

void stop_clock(Watch *watch) {
  watch->outcome->ended_at_us = now_us();
  watch->outcome->wall_us = watch->outcome->ended_at_us - watch->started_us;
}

/* For when all of the run's processes have ended. */
void finish_watch(Watch *watch) {
  Outcome *outcome = watch->outcome;
  /* The kernel forgets the time of children whose parent ignores SIGCHLD. */
  if (outcome->stop == STOP_CPU) outcome->cpu_us = larger(outcome->cpu_us, watch->previous.cpu_us);
  outcome->output_bytes = file_size(watch->output);
}
