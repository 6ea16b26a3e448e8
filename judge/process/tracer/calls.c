/* Stops a program at the system calls that take a path, and swaps that path for its stand-in's. */
#include "tracer.h"

#include <elf.h>
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <sys/user.h>
#include <unistd.h>

typedef struct user_regs_struct Registers;

#if defined __x86_64__
#define ARCHITECTURE AUDIT_ARCH_X86_64
#define NUMBER(registers) (registers).orig_rax
#define STACK(registers) (registers).rsp
#define ARGUMENT(registers, n) *((n) == 0 ? &(registers).rdi : (n) == 1 ? &(registers).rsi : &(registers).rdx)
#define RESULT(registers) (registers).rax
#elif defined __aarch64__ && defined __AARCH64EL__
#define ARCHITECTURE AUDIT_ARCH_AARCH64
#define NUMBER(registers) (registers).regs[8]
#define STACK(registers) (registers).sp
#define ARGUMENT(registers, n) (registers).regs[n]
#define RESULT(registers) (registers).regs[0]
#endif

/* A function may use this much below its stack pointer. */
#define RED_ZONE 128
/* The same number on every architecture, and missing from older headers. */
#define FACCESSAT2 439
#define BY_FLAGS 0

/* `path` is the argument that holds it. If that is 1, argument 0 is the folder that it starts from. */
static const struct {
  unsigned number, path;
  Purpose purpose;
} calls[] = {
    {SYS_openat, 1, BY_FLAGS}, {SYS_newfstatat, 1, LOOK}, {SYS_statx, 1, LOOK},  {SYS_faccessat, 1, LOOK},
    {FACCESSAT2, 1, LOOK},     {SYS_unlinkat, 1, REMOVE}, {SYS_chdir, 0, ENTER},
#ifdef SYS_open
    {SYS_open, 0, BY_FLAGS},   {SYS_creat, 0, WRITE},     {SYS_stat, 0, LOOK},   {SYS_lstat, 0, LOOK},
    {SYS_access, 0, LOOK},     {SYS_unlink, 0, REMOVE},
#endif
};

/* A call whose path is swapped. The program expects its register back when the call returns. */
static struct {
  pid_t thread;
  unsigned argument;
  unsigned long long value;
} swaps[64];

#define LOAD(field) (struct sock_filter) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define RETURN(action) (struct sock_filter) BPF_STMT(BPF_RET | BPF_K, action)
#define JUMP(value, if_equal, if_not) (struct sock_filter) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, value, if_equal, if_not)

bool filter_calls(void) {
  struct sock_filter rules[LENGTH(calls) + 9] = {LOAD(arch), JUMP(ARCHITECTURE, 1, 0), RETURN(SECCOMP_RET_ALLOW), LOAD(nr)};
  struct sock_filter *next = rules + 4;
  for (size_t i = 0; i < LENGTH(calls); i++) *next++ = JUMP(calls[i].number, LENGTH(calls) - i + (calls[i].path ? 0 : 2), 0);
  *next++ = RETURN(SECCOMP_RET_ALLOW);
  *next++ = LOAD(args[0]);
  *next++ = JUMP((unsigned)AT_FDCWD, 0, 1);
  *next++ = RETURN(SECCOMP_RET_TRACE);
  *next++ = RETURN(SECCOMP_RET_ALLOW);
  struct sock_fprog filter = {.len = LENGTH(rules), .filter = rules};
  /* Without this flag some kernels turn on mitigations that slow the program down. */
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
         syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &filter) == 0;
}

static bool move_registers(int request, pid_t thread, Registers *registers) {
  return ptrace(request, thread, NT_PRSTATUS, &(struct iovec){registers, sizeof *registers}) == 0;
}

static bool read_path(pid_t thread, unsigned long long address, char path[PATH_MAX]) {
  /* In two pieces, since the page after the path may not be there. */
  size_t first = PATH_MAX - address % PATH_MAX;
  struct iovec pieces[] = {{(char *)address, first}, {(char *)address + first, PATH_MAX - first}};
  ssize_t got = process_vm_readv(thread, &(struct iovec){path, PATH_MAX}, 1, pieces, LENGTH(pieces), 0);
  return got > 0 && memchr(path, '\0', (size_t)got) && *path;
}

static Purpose purpose_of(unsigned long long flags) {
  if (flags & (O_DIRECTORY | O_PATH)) return LOOK;
  if (flags & O_APPEND) return APPEND;
  if ((flags & O_ACCMODE) == O_WRONLY || flags & O_TRUNC) return WRITE;
  return flags & O_CREAT ? APPEND : READ;
}

static size_t find_swap(pid_t thread) {
  size_t i = 0;
  while (i < LENGTH(swaps) && swaps[i].thread != thread) i++;
  return i;
}

static bool swap_path(pid_t thread, Registers *registers, unsigned argument, int stand_in) {
  /* Short, since a goroutine has little stack to spare. */
  char path[32];
  snprintf(path, sizeof path, "/proc/%d/cwd/%d", (int)getpid(), stand_in);
  unsigned long long address = STACK(*registers) - RED_ZONE - sizeof path;
  struct iovec from = {path, sizeof path}, to = {(char *)address, sizeof path};
  size_t i = find_swap(0);
  if (i == LENGTH(swaps) || process_vm_writev(thread, &from, 1, &to, 1, 0) < 0) return false;
  swaps[i].thread = thread;
  swaps[i].argument = argument;
  swaps[i].value = ARGUMENT(*registers, argument);
  ARGUMENT(*registers, argument) = address;
  return move_registers(PTRACE_SETREGSET, thread, registers);
}

void enter_call(pid_t thread) {
  Registers registers;
  char path[PATH_MAX];
  bool is_swapped = false, is_alive = move_registers(PTRACE_GETREGSET, thread, &registers);
  for (size_t i = 0; is_alive && i < LENGTH(calls); i++) {
    unsigned argument = calls[i].path;
    if (calls[i].number != NUMBER(registers) || !read_path(thread, ARGUMENT(registers, argument), path)) continue;
    Purpose purpose = calls[i].purpose ? calls[i].purpose : purpose_of(ARGUMENT(registers, argument + 1));
    int stand_in = stand_in_for(thread, path, purpose);
    is_swapped = stand_in >= 0 && swap_path(thread, &registers, argument, stand_in);
  }
  ptrace(is_swapped ? PTRACE_SYSCALL : PTRACE_CONT, thread, 0, 0);
}

void leave_call(pid_t thread) {
  Registers registers;
  size_t i = find_swap(thread);
  if (i < LENGTH(swaps) && move_registers(PTRACE_GETREGSET, thread, &registers)) {
    unsigned long long result = RESULT(registers);
    ARGUMENT(registers, swaps[i].argument) = swaps[i].value;
    RESULT(registers) = result;
    move_registers(PTRACE_SETREGSET, thread, &registers);
    swaps[i].thread = 0;
  }
  ptrace(PTRACE_CONT, thread, 0, 0);
}
