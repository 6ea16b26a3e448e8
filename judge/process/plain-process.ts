import { fstatSync } from 'node:fs';
import { execa, execaSync, type Options } from 'execa';
import { type Limits, MB } from '../model/limits.ts';
import { faultyRun, type Measurement, type StopReason } from '../model/measurement.ts';
import type { Placement } from './placement.ts';
import { toCaptured } from './protocol.ts';
import { isVerbatim } from './shell.ts';
import { withStackLimit } from './tools.ts';

const KEPT_BYTES = 16_384;
const TICK_MS = 5;
/** How long a pipe may stay open after the program's end, held by a child that escaped. */
const LINGER_MS = 100;

/** How long a program may take to exit after closing its output. */
const EXITING_MS = 100;

/** A program started by Node alone. */
export interface PlainProcess {
  ended: Promise<Measurement>;
  endedAt: number;
  input: NodeJS.WritableStream | null;
  stop(reason: StopReason): void;
  talkTo(other: PlainProcess, overhear: (chunk: Buffer) => void): void;
  endInput(): void;
  /** Calls back if it closes its output and lives on. Many close it on their way out, which does not count. */
  onSilence(react: () => void): void;
}

function killTree(pid: number | undefined): void {
  if (pid === undefined) return;
  try {
    if (process.platform === 'win32') execaSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // Nothing was left to kill.
  }
}

function captureEnds() {
  let head = Buffer.alloc(0);
  let tail = Buffer.alloc(0);
  let total = 0;
  return {
    add(chunk: Buffer) {
      const room = KEPT_BYTES - head.length;
      if (room > 0) head = Buffer.concat([head, chunk.subarray(0, room)]);
      tail = Buffer.concat([tail, chunk.subarray(room)]).subarray(-KEPT_BYTES);
      total += chunk.length;
    },
    result: () => toCaptured(head, tail, total),
  };
}

/** `input` and `output` are open files or pipes. Without `output`, stdout is captured with stderr. */
export function startPlain(
  placement: Placement,
  limits: Limits,
  input?: number | 'pipe',
  output?: number | 'pipe',
): PlainProcess {
  const [file = '', ...args] = withStackLimit(placement.command, limits.memoryMb);
  // execa's types admit only the lowest descriptors, though it passes on any.
  const stdio = [input ?? 'ignore', output ?? 'pipe', 'pipe'] as Options['stdio'];
  const subprocess = execa(file, args, {
    stdio,
    cwd: placement.folder,
    env: placement.environment,
    extendEnv: false,
    detached: process.platform !== 'win32',
    windowsVerbatimArguments: isVerbatim(placement.command),
    buffer: false,
    reject: false,
  });
  const startedAt = performance.now();
  const errors = captureEnds();
  subprocess.stderr?.on('data', errors.add);
  if (output === undefined) subprocess.stdout?.on('data', errors.add);

  let stoppedFor: StopReason | null = null;
  const outputBytes = () => (typeof output === 'number' ? fstatSync(output).size : 0);
  const ticker = setInterval(() => {
    if (performance.now() - startedAt > limits.timeMs) self.stop('wall');
    else if (outputBytes() > limits.outputMb * MB) self.stop('output');
  }, TICK_MS);
  // A write may fail when the program has gone, and execa stops listening before the last one.
  subprocess.stdin?.on('error', () => {});
  subprocess.once('exit', () => {
    self.endedAt = performance.now();
    killTree(subprocess.pid);
    subprocess.stdout?.resume();
    const stopReading = () => {
      subprocess.stdout?.destroy();
      subprocess.stderr?.destroy();
    };
    // Timers come before reads, so after a stall there may still be bytes to read first.
    setTimeout(() => setImmediate(stopReading), LINGER_MS).unref();
  });

  const self: PlainProcess = {
    endedAt: Number.POSITIVE_INFINITY,
    input: subprocess.stdin,
    ended: subprocess.then((result) => {
      clearInterval(ticker);
      if (subprocess.pid === undefined) return faultyRun(`cannot start ${file}: ${result.code}`);
      return {
        fault: null,
        exitCode: subprocess.exitCode,
        signal: subprocess.signalCode,
        stoppedFor,
        cpuMs: null,
        wallMs: Math.min(self.endedAt, performance.now()) - startedAt,
        memoryMb: null,
        outputBytes: outputBytes(),
        stderr: errors.result(),
      };
    }),
    stop(reason) {
      if (Number.isFinite(self.endedAt)) return;
      stoppedFor ??= reason;
      killTree(subprocess.pid);
    },
    talkTo(other, overhear) {
      const { stdout } = subprocess;
      const { input } = other;
      if (!stdout || !input) return;
      stdout.on('data', (chunk: Buffer) => {
        overhear(chunk);
        const isFull = input.writable && !input.write(chunk);
        // The last words of a program that has ended wait in memory, however slow the reader is.
        if (isFull && !Number.isFinite(self.endedAt)) stdout.pause();
      });
      for (const event of ['drain', 'close']) input.on(event, () => stdout.resume());
    },
    endInput: () => subprocess.stdin?.end(),
    onSilence(react) {
      const ifAlive = () => Number.isFinite(self.endedAt) || react();
      subprocess.stdout?.once('end', () => setTimeout(() => setImmediate(ifAlive), EXITING_MS).unref());
    },
  };
  return self;
}
