export interface Flag {
  /** A `list` may be repeated; an `optional` one may stand without its value, which is then empty. */
  kind: 'switch' | 'value' | 'optional' | 'list';
  describe: string;
  alias?: string;
}

export type Flags = Record<string, Flag>;

type ValueOf<Kind extends Flag['kind']> = Kind extends 'switch'
  ? boolean
  : Kind extends 'list'
    ? string[]
    : string;

export type FlagValues<Declared extends Flags> = {
  [Name in keyof Declared]?: ValueOf<Declared[Name]['kind']>;
};

export interface Invocation<Declared extends Flags = Flags> {
  /** The arguments that are not flags. */
  positionals: string[];
  /** What follows `--`. */
  rest: string[];
  flags: FlagValues<Declared>;
  /** Aborted by Ctrl-C. */
  signal: AbortSignal;
}

export interface Command<Declared extends Flags = Flags> {
  /** The arguments that it takes, in yargs' notation: `<needed> [optional] [several..]`. */
  usage: string;
  /** Whether arguments after `--` are for another program. Otherwise they join `positionals`. */
  passesOn?: boolean;
  flags: Declared;
  /** Each a command line after `judge`, and what it does. */
  examples: [string, string][];
  /** Resolves to the exit code. */
  run(invocation: Invocation<Declared>): Promise<number>;
}

export function defineCommand<const Declared extends Flags>(command: Command<Declared>): Command<Declared> {
  return command;
}
