import type { Runnable } from './program.ts';

type Values = Record<string, string | string[] | number>;

/** What a runtime needs beside its heap: its own code and thread stacks. */
const RUNTIME_OVERHEAD_MB = 48;
/** The most that the JVM accepts. */
const MAX_STACK_MB = 1024;
/** Node is linked with 8 MB on Windows, and macOS gives a program that was not linked for more at most 64 MB. */
const NODE_STACK_KB: Partial<Record<NodeJS.Platform, number>> = { win32: 7600, darwin: 63_000 };

function memoryValues(memoryMb: number): Values {
  // A little under the real limit, so that a runtime reports the overflow before the kernel does.
  const stackKb = Math.floor(Math.min(memoryMb, MAX_STACK_MB) * 1000);
  const heapMb = Math.ceil(Math.max(memoryMb - RUNTIME_OVERHEAD_MB, memoryMb / 2, 16));
  // V8 keeps three such spaces for young objects beside its old ones.
  const nurseryMb = Math.min(16, Math.ceil(heapMb / 32));
  const youngMb = Math.min(128, Math.ceil(heapMb / 8));
  return {
    memoryMb: Math.floor(memoryMb),
    heapMb,
    nurseryMb,
    oldMb: heapMb - 3 * nurseryMb,
    youngMb,
    startMb: 2 * youngMb,
    stackKb,
    nodeStackKb: Math.min(stackKb, NODE_STACK_KB[process.platform] ?? stackKb),
    stackBytes: stackKb * 1024,
  };
}

/** A value goes in as it is and is never read again, so braces in a file's name stay text. */
function fillText(text: string, values: Values): string {
  return text.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/** A word that stands for a list, as `{sources}` does, becomes several. */
export function fillCommand(command: string[], values: Values): string[] {
  return command.flatMap((word) => {
    const list = values[/^\{(\w+)\}$/.exec(word)?.[1] ?? ''];
    return Array.isArray(list) ? list : fillText(word, values);
  });
}

/** How a program starts under a memory limit, from which a runtime's heap and stack are sized. */
export function startOf({ command, values, environment = {} }: Runnable, memoryMb: number) {
  const all = { ...values, ...memoryValues(memoryMb) };
  const variables = Object.entries(environment).map(([name, value]) => [name, fillText(value, all)] as const);
  return {
    command: values ? fillCommand(command, all) : command,
    environment: Object.fromEntries(variables),
  };
}
