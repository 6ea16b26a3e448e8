/* Most programs ignore a failed write, so on a full disk their cut-off output would read as a wrong answer. */
#include "supervisor.h"

#include <sys/statvfs.h>
#include <unistd.h>

#define FULL_BELOW_BYTES 65536

/* A folder that is not fresh is the user's own, and may well be on a disk that is full by design. */
bool is_disk_full(const Program *program, int output) {
  struct statvfs disk = {0};
  if (output >= 0) fstatvfs(output, &disk);
  /* A pipe has no blocks. */
  if (disk.f_blocks == 0 && program->fresh_folder) statvfs(program->folder, &disk);
  fsblkcnt_t free_blocks = geteuid() == 0 ? disk.f_bfree : disk.f_bavail;
  return disk.f_blocks > 0 && free_blocks * disk.f_frsize < FULL_BELOW_BYTES;
}
