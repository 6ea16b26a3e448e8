import { constants } from 'node:os';
import { bytesToText } from '../files/text.ts';
import { UsageError } from '../model/errors.ts';
import { MB, wallLimitMs } from '../model/limits.ts';
import type { Captured, Interaction, Measurement, StopReason } from '../model/measurement.ts';
import type { Execution } from './executor.ts';
import { noteFullDisk } from './full-disk.ts';
import type { Placement } from './placement.ts';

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
  head: string;
  tail: string;
  fault: string;
}

const STOP_REASONS: (StopReason | null)[] = [null, 'cpu', 'wall', 'memory', 'output', 'partner', 'tasks'];

export function programFields({ input, output, limits }: Execution, placement: Placement): Field[] {
  const environment = Object.entries(placement.environment).map(([name, value]) => `${name}=${value}`);
  const { command = [], lent = [], roomBytes = 0 } = placement.sandbox ?? {};
  return [
    placement.folder,
    Number(placement.isFresh),
    input ?? '/dev/null',
    output ?? '',
    Math.ceil(limits.timeMs),
    Math.ceil(wallLimitMs(limits.timeMs)),
    Math.floor(limits.memoryMb * 1024),
    Math.floor(limits.outputMb * MB),
    0,
    ...[placement.command, environment, command, lent].flatMap((list) => [list.length, ...list]),
    roomBytes,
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
  if (omittedBytes > 0) return { head: bytesToText(head), tail: bytesToText(tail), totalBytes, omittedBytes };
  return {
    head: totalBytes ? bytesToText(Buffer.concat([head, tail])) : '',
    tail: '',
    totalBytes,
    omittedBytes,
  };
}

function signalName(number: number): string {
  return Object.entries(constants.signals).find(([, value]) => value === number)?.[0] ?? `signal ${number}`;
}

function toMeasurement(outcome: Outcome): Measurement {
  if (outcome.diskWasFull) noteFullDisk();
  return {
    fault: outcome.fault ? Buffer.from(outcome.fault, 'hex').toString() : null,
    exitCode: outcome.exitCode < 0 ? null : outcome.exitCode,
    signal: outcome.signal ? signalName(outcome.signal) : null,
    stoppedFor: STOP_REASONS[outcome.stop] ?? null,
    cpuMs: outcome.cpuUs / 1000,
    wallMs: outcome.wallUs / 1000,
    memoryMb: outcome.memoryKb / 1024,
    outputBytes: outcome.outputBytes,
    stderr: toCaptured(
      Buffer.from(outcome.head, 'hex'),
      Buffer.from(outcome.tail, 'hex'),
      outcome.stderrBytes,
    ),
  };
}

export function decodeRun(reply: string): Measurement {
  return toMeasurement(JSON.parse(reply));
}

export function decodeInteraction(reply: string): Interaction {
  const parsed: { solution: Outcome; interactor: Outcome; leftUnread: boolean } = JSON.parse(reply);
  return {
    solution: toMeasurement(parsed.solution),
    interactor: toMeasurement(parsed.interactor),
    interactorEndedFirst: parsed.interactor.endedAtUs <= parsed.solution.endedAtUs,
    leftUnread: parsed.leftUnread,
  };
}
