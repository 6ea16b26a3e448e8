/* Watches one running program until it ends or breaks a limit. */
#include "unix.h"

#include <fcntl.h>
#include <unistd.h>

/* False when there is nothing more to read for now. */
static bool read_errors(int fd, Outcome *outcome) {
  static char bytes[65536];
  ssize_t got = read(fd, bytes, sizeof bytes);
  capture(&outcome->errors, bytes, got);
  return got > 0;
}

/* The supervisor alone decides when a reader sees the end of its input. The number stays taken. */
static PipeId let_go_of_pipe(int pipe_end) {
  PipeId pipe = identify_pipe(pipe_end);
  int nothing = open_input("/dev/null");
  dup2(nothing, pipe_end);
  fcntl(pipe_end, F_SETFD, FD_CLOEXEC);
  close(nothing);
  return pipe;
}

static Usage sample(const Watch *watch, Tree *tree, PipeId output) {
  bool is_survey = is_survey_due(watch);
  if (is_survey || watch->ticks == 0 || watch->program.max_tasks) find_descendants(tree);
  Usage usage = sample_members(tree, is_survey);
  usage.memory_kb = larger(usage.memory_kb, with_shared_memory_kb(tree));
  usage.has_closed_output = is_silence_due(watch) && !members_hold(tree, output);
  if (is_deadlock_due(watch)) usage.wakings = members_wakings(tree);
  return usage;
}

static bool has_exited(pid_t program, Outcome *outcome) {
  for (pid_t pid; (pid = reap_one(program, outcome)) > 0;) {
    if (pid == program) return true;
  }
  return false;
}

static void wait_for_end(Watch *watch, Tree *tree, int errors) {
  Outcome *outcome = watch->outcome;
  PipeId output = watch->program.pipe_end ? let_go_of_pipe(watch->program.pipe_end) : (PipeId){0};
  bool is_sampled = !watch->program.is_unlimited;
  long long next_tick = watch->started_us + watch->program.tick_us;
  while (!shutting_down && outcome->stop == STOP_NONE) {
    long long now = now_us();
    if (is_sampled && now >= next_tick) {
      outcome->stop = check_limits(watch, sample(watch, tree, output), now);
      next_tick = now_us() + watch->program.tick_us;
      continue;
    }
    struct pollfd wait = {.fd = errors, .events = POLLIN};
    bool has_signal = await_events(&wait, 1, is_sampled ? (int)((next_tick - now + 999) / 1000) : -1);
    if (wait.revents) read_errors(errors, outcome);
    if (has_signal && has_exited(tree->root, outcome)) return;
  }
  if (may_have_ended(watch) && has_exited(tree->root, outcome)) withdraw_stop(watch);
}

void watch_program(const Program *program, int input, int output, const Pairing *pairing, Outcome *outcome) {
  int errors[2];
  if (!make_pipe(errors)) {
    set_fault(outcome, "make a pipe for", program->argv[0]);
    return;
  }
  fcntl(errors[0], F_SETFL, O_NONBLOCK);

  const int stdio[3] = {input, output < 0 ? errors[1] : output, errors[1]};
  begin_shared_memory(program, input);
  Watch watch = begin_watch(program, output, pairing, outcome);
  pid_t pid = start_program(&watch.program, stdio, pairing);
  if (pid < 0) set_fault(outcome, "start", program->argv[0]);
  Tree *tree = plant_tree(pid, errors[1]);
  if (pid > 0) wait_for_end(&watch, tree, errors[0]);
  stop_clock(&watch);
  if (pid > 0) end_descendants(tree, outcome);
  if (pid > 0) end_shared_memory(tree, outcome);

  close(errors[1]);
  while (read_errors(errors[0], outcome)) continue;
  close(errors[0]);
  finish_watch(&watch);
}

/* For what a killed keeper or worker has left behind. */
void end_all_below(void) {
  static Outcome ignored;
  end_descendants(plant_tree(0, -1), &ignored);
}
