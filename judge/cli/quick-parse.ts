import { parseArgs } from 'node:util';
import type { Command, Invocation } from './command.ts';

export type Parsed = Omit<Invocation, 'signal'>;

export function takesArguments({ usage }: Command, count: number): boolean {
  const declared = usage.split(' ').filter(Boolean);
  const needed = declared.filter((word) => word.startsWith('<')).length;
  return count >= needed && (count <= declared.length || usage.includes('..'));
}

/**
 * Reads a plain, well-formed command line without loading yargs, which takes as long as starting Node.
 * Anything else gives undefined and goes to yargs: help, mistakes and the rarer spellings.
 */
export function quickParse(command: Command, args: string[]): Parsed | undefined {
  const options = Object.entries(command.flags).map(([name, { kind, alias }]) => {
    const type = kind === 'switch' ? ('boolean' as const) : ('string' as const);
    return [name, { type, multiple: kind === 'list', ...(alias && { short: alias }) }] as const;
  });
  const dashes = args.includes('--') ? args.indexOf('--') : args.length;
  const own = args.slice(0, command.passesOn ? dashes : undefined);
  // Node would read the value of `-t=2` as "=2".
  if (own.some((word) => /^-\w=/.test(word))) return undefined;
  try {
    const { values, positionals } = parseArgs({
      args: own,
      options: Object.fromEntries(options),
      allowPositionals: true,
    });
    if (!takesArguments(command, positionals.length)) return undefined;
    return { positionals, rest: args.slice(own.length + 1), flags: { ...values } as Parsed['flags'] };
  } catch {
    return undefined;
  }
}
