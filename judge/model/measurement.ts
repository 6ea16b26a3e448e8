/** The two ends of what a program wrote to stderr. */
export interface Captured {
  head: string;
  /** Empty if `head` holds it all. */
  tail: string;
  totalBytes: number;
  omittedBytes: number;
}

/** Why the harness ended a program. `partner`: the interactor had rejected it. `tasks`: only in the sandbox. */
export type StopReason = 'cpu' | 'wall' | 'memory' | 'output' | 'partner' | 'tasks';

/** The facts of one run. A figure that could not be measured is null. */
export interface Measurement {
  /** Set if the harness itself failed, so that nothing here is the program's fault. */
  fault: string | null;
  exitCode: number | null;
  signal: string | null;
  stoppedFor: StopReason | null;
  cpuMs: number | null;
  wallMs: number;
  memoryMb: number | null;
  outputBytes: number;
  /** It was seen to read its stdin. That does not show from outside a sandbox. */
  hasReadStdin?: boolean;
  stderr: Captured;
}

/** The facts of a solution's talk with an interactor. */
export interface Interaction {
  solution: Measurement;
  interactor: Measurement;
  interactorEndedFirst: boolean;
  /** Replies were waiting for the solution when it ended. */
  leftUnread: boolean;
}

export function capturedText({ head, tail, omittedBytes }: Captured): string {
  return omittedBytes > 0 ? `${head}\n[… ${omittedBytes} bytes left out …]\n${tail}` : head + tail;
}

/** A run that the harness could not carry out. */
export function faultyRun(fault: string): Measurement {
  return {
    fault,
    exitCode: null,
    signal: null,
    stoppedFor: null,
    cpuMs: null,
    wallMs: 0,
    memoryMb: null,
    outputBytes: 0,
    stderr: { head: '', tail: '', totalBytes: 0, omittedBytes: 0 },
  };
}

export function endedCleanly(run: Measurement): boolean {
  return run.fault === null && run.stoppedFor === null && run.exitCode === 0;
}

const SIGNAL_MEANINGS: Record<string, string> = {
  SIGSEGV: 'segmentation fault: an index out of range, a bad pointer or too deep a recursion',
  SIGABRT: 'aborted: a failed assertion or an uncaught exception',
  SIGFPE: 'arithmetic error: probably a division by zero',
  SIGBUS: 'bus error: a bad memory access',
  SIGILL: 'illegal instruction: perhaps a function that ends without returning its value',
  SIGTRAP: 'trap: perhaps a function that ends without returning its value',
  SIGPIPE: 'wrote to a pipe that nobody reads',
  SIGKILL: 'killed',
  SIGTERM: 'terminated',
};

/** On Windows a crash is an exit code, the NTSTATUS of its exception. */
const CRASH_MEANINGS = new Map([
  [0x80000003, 'breakpoint: perhaps a function that ends without returning its value'],
  [0xc0000005, 'access violation: an index out of range or a bad pointer'],
  [0xc0000017, 'out of memory'],
  [0xc000001d, SIGNAL_MEANINGS.SIGILL],
  [0xc000007b, 'a DLL that it needs is for another kind of processor'],
  [0xc0000094, 'integer division by zero'],
  [0xc0000095, 'integer overflow in a division'],
  [0xc00000fd, 'stack overflow: too deep a recursion, or too large a local array'],
  [0xc0000135, 'a DLL that it needs was not found'],
  [0xc0000139, 'a DLL that it needs is of another version'],
  [0xc000013a, 'ended by Ctrl-C'],
  [0xc0000374, 'heap corruption: a write out of range, or memory that was freed twice'],
  [0xc0000409, 'aborted: a failed assertion, an uncaught exception or an overrun local array'],
  [0xe06d7363, 'an uncaught C++ exception'],
]);

const STOP_MEANINGS: Record<StopReason, string> = {
  cpu: 'ran out of time',
  wall: 'hung until its time ran out',
  memory: 'ran out of memory',
  output: 'printed more than its limit',
  partner: 'was stopped',
  tasks: 'started more processes and threads than the sandbox allows',
};

/** How a program ended, in words. */
export function describeEnding(run: Measurement): string {
  if (run.fault !== null) return run.fault;
  if (run.stoppedFor !== null) return STOP_MEANINGS[run.stoppedFor];
  return run.signal === null ? describeExitCode(run.exitCode) : describeSignal(run.signal);
}

export function describeExitCode(code: number | null): string {
  const meaning = CRASH_MEANINGS.get(code ?? 0);
  if (code !== null && meaning) return `0x${code.toString(16).toUpperCase()}, ${meaning}`;
  // Windows keeps all 32 bits, so `return -1` would read as 4294967295.
  return `exit code ${code && code | 0}`;
}

export function describeSignal(signal: string): string {
  const meaning = SIGNAL_MEANINGS[signal];
  return meaning ? `${signal}, ${meaning}` : `ended by ${signal}`;
}
