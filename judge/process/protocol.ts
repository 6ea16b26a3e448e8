import { constants, devNull } from 'node:os';
import { decodeOutput } from '../files/decode.ts';
import { UsageError } from '../model/errors.ts';
import { MB, wallLimitMs } from '../model/limits.ts';
import type { Captured, Interaction, Measurement, StopReason } from '../model/measurement.ts';
import type { Execution } from './executor.ts';
import { noteFullDisk } from './full-disk.ts';
import type { Placement } from './placement.ts';
import { windowsLaunch } from './shell.ts';
import { findOnPath } from './tools.ts';
import type { Trust } from './trust.ts';

// The other end of supervisor/common/request.c and outcome.c.

type Field = string | number;

interface Outcome {
  exitCode: number;
  signal: number;
  stop: number;
  cpuUs: number;
  wallUs: number;
  endedAtUs: number;
  memoryKb: number;
  outputBytes: number;
  stderrBytes: number;
  diskWasFull: number;
  hasReadStdin: number;
  head: string;
  tail: string;
  fault: string;
}

const TICK_US = 5000;
/** Reading the memory of a compiler's processes at every tick would take a tenth of a core. */
const LAX_TICK_US = 25_000;

const STOP_REASONS: (StopReason | null)[] = [null, 'cpu', 'wall', 'memory', 'output', 'partner', 'tasks'];

/** A row may leave out `.exe`, and Windows would look for a bare name in the wrong folders. */
function locate([file = '', ...args]: string[]): string[] {
  const [found = file] = findOnPath(file);
  return [found, ...args];
}

export function programFields(
  { input, output, limits, isUnmeasured }: Execution,
  placement: Placement,
  trust: Trust,
): Field[] {
  const environment = Object.entries(placement.environment).map(([name, value]) => `${name}=${value}`);
  const launch = process.platform === 'win32' ? windowsLaunch(locate(placement.command)) : placement.command;
  const { command = [], lent = [], roomBytes = 0, stays = false } = placement.sandbox ?? {};
  return [
    placement.folder,
    Number(placement.isFresh),
    input ?? devNull,
    output ?? '',
    Math.ceil(limits.timeMs),
    Math.ceil(limits.wallMs ?? wallLimitMs(limits.timeMs)),
    Math.floor(limits.memoryMb * 1024),
    Math.floor(limits.outputMb * MB),
    isUnmeasured ? LAX_TICK_US : TICK_US,
    Number(trust.cpu),
    Number(trust.memory),
    ...[launch, environment, command, lent].flatMap((list) => [list.length, ...list]),
    roomBytes,
    Number(stays),
  ];
}

export function encodeRequest(fields: Field[]): string {
  const withNul = fields.find((field) => typeof field === 'string' && field.includes('\0'));
  if (withNul) throw new UsageError(`A command cannot hold a NUL character: ${JSON.stringify(withNul)}`);
  const body = `${fields.join('\0')}\0`;
  return String(Buffer.byteLength(body)).padStart(10, '0') + body;
}

export function toCaptured(head: Buffer, tail: Buffer, totalBytes: number): Captured {
  const omittedBytes = totalBytes - head.length - tail.length;
  if (omittedBytes > 0)
    return { head: decodeOutput(head), tail: decodeOutput(tail), totalBytes, omittedBytes };
  return {
    head: totalBytes ? decodeOutput(Buffer.concat([head, tail])) : '',
    tail: '',
    totalBytes,
    omittedBytes,
  };
}

function signalName(number: number): string {
  return Object.entries(constants.signals).find(([, value]) => value === number)?.[0] ?? `signal ${number}`;
}

function toMeasurement(outcome: Outcome, trust: Trust): Measurement {
  if (outcome.diskWasFull) noteFullDisk();
  return {
    fault: outcome.fault ? Buffer.from(outcome.fault, 'hex').toString() : null,
    exitCode: outcome.exitCode < 0 ? null : outcome.exitCode,
    signal: outcome.signal ? signalName(outcome.signal) : null,
    stoppedFor: STOP_REASONS[outcome.stop] ?? null,
    cpuMs: trust.cpu ? outcome.cpuUs / 1000 : null,
    wallMs: outcome.wallUs / 1000,
    memoryMb: trust.memory ? outcome.memoryKb / 1024 : null,
    outputBytes: outcome.outputBytes,
    hasReadStdin: outcome.hasReadStdin > 0,
    stderr: toCaptured(
      Buffer.from(outcome.head, 'hex'),
      Buffer.from(outcome.tail, 'hex'),
      outcome.stderrBytes,
    ),
  };
}

export function decodeRun(reply: string, trust: Trust): Measurement {
  return toMeasurement(JSON.parse(reply), trust);
}

export function decodeInteraction(reply: string, trust: Trust): Interaction {
  const parsed: { solution: Outcome; interactor: Outcome; leftUnread: boolean } = JSON.parse(reply);
  return {
    solution: toMeasurement(parsed.solution, trust),
    interactor: toMeasurement(parsed.interactor, trust),
    interactorEndedFirst: parsed.interactor.endedAtUs <= parsed.solution.endedAtUs,
    leftUnread: parsed.leftUnread,
  };
}
