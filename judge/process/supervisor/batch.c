/* An ordinary run: stdin from one file, stdout to another. */
#include "supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/statvfs.h>
#include <unistd.h>

#define FULL_BELOW_BYTES 65536

/* Most programs ignore a failed write, so their cut-off output would read as a wrong answer. */
static bool is_disk_full(const char *path) {
  struct statvfs disk;
  if (statvfs(path, &disk) < 0 || disk.f_blocks == 0) return false;
  fsblkcnt_t free_blocks = geteuid() == 0 ? disk.f_bfree : disk.f_bavail;
  return free_blocks * disk.f_frsize < FULL_BELOW_BYTES;
}

static void run_with_input(const Program *program, int input, Outcome *outcome) {
  int output = -1;
  if (*program->output) {
    /* Truncating would make ext4 flush the file to disk when it is closed. */
    unlink(program->output);
    output = open(program->output, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (output < 0) {
      set_fault(outcome, "write", program->output);
      return;
    }
  }
  supervise(program, input, output, NULL, outcome);
  const char *written = output >= 0 ? program->output : program->folder;
  if (outcome->output_bytes <= program->output_bytes && is_disk_full(written)) {
    errno = ENOSPC;
    set_fault(outcome, "write", written);
  }
  if (output >= 0) close(output);
}

void run_batch(const Program *program, Outcome *outcome) {
  memset(outcome, 0, offsetof(Outcome, errors.head));
  int input = open(program->input, O_RDONLY | O_CLOEXEC);
  if (input < 0) {
    set_fault(outcome, "read", program->input);
  } else {
    run_with_input(program, input, outcome);
    close(input);
  }
  if (program->fresh_folder) remove_tree(program->folder);
}
