import yargs, { type Argv } from 'yargs';
import manifest from '../../package.json' with { type: 'json' };
import { UsageError } from '../model/errors.ts';
import { nearestName, suggest } from '../model/names.ts';
import { shellLine } from '../model/wording.ts';
import type { Command, Flag } from './command.ts';
import { COMMANDS } from './commands.ts';
import { commandsText, examplesText } from './help.ts';
import { type Parsed, takesArguments } from './quick-parse.ts';

// yargs: help, completion, and every command line that the quick parser declines.

const EXAMPLES: Command['examples'] = [
  ['run a.cpp', 'Judge a.cpp on the tests in this folder'],
  ['run solution.js --tests tests.js', 'Judge a kata with its own tests'],
  ['get "foregone solution"', "Download a problem from Google's archive"],
  ['run --help', 'The flags and examples of one command'],
];

const OWN_KEYS = ['_', '$0', '--', 'help', 'h', 'version'];

function declare(parser: Argv, name: string, command: Command): Argv {
  const summary = COMMANDS.get(name)?.summary;
  parser.usage(`judge ${name} ${command.usage}${command.passesOn ? ' [-- args..]' : ''}\n\n${summary}`);
  for (const [flag, { kind, describe, alias }] of Object.entries(command.flags)) {
    const takesValue = kind === 'value' || kind === 'list';
    parser.option(flag, {
      type: kind === 'switch' ? 'boolean' : 'string',
      describe,
      alias,
      requiresArg: takesValue,
    });
  }
  return parser.epilog(examplesText(command.examples));
}

function flagValue({ kind }: Flag, given: unknown): boolean | string | string[] {
  const values = [given].flat();
  if (kind === 'switch') return Boolean(values.at(-1));
  return kind === 'list' ? values.map(String) : String(values.at(-1));
}

function toParsed(name: string, command: Command, argv: Record<string, unknown>): Parsed {
  const flags: Parsed['flags'] = {};
  for (const [key, given] of Object.entries(argv)) {
    const flag = Object.hasOwn(command.flags, key) ? command.flags[key] : undefined;
    if (flag) flags[key] = flagValue(flag, given);
    else if (!OWN_KEYS.includes(key) && !Object.values(command.flags).some(({ alias }) => alias === key)) {
      const nearest = key.length > 1 && nearestName(key, Object.keys(command.flags));
      const otherwise = command.passesOn ? 'Flags for the program go after --.' : `See judge ${name} --help.`;
      const wayOut = nearest ? `Did you mean --${nearest}?` : otherwise;
      throw new UsageError(`judge ${name} has no flag ${key.length > 1 ? '--' : '-'}${key}. ${wayOut}`);
    }
  }
  const [before = [], after = []] = [argv._, argv['--']].map((given) =>
    Array.isArray(given) ? given.map(String) : [],
  );
  const positionals = [...before.slice(1), ...(command.passesOn ? [] : after)];
  if (!takesArguments(command, positionals.length)) {
    const rest = command.passesOn ? ' [-- args..]' : '';
    throw new UsageError(
      `Usage: ${`judge ${name} ${command.usage}`.trim()}${rest}\nSee judge ${name} --help.`,
    );
  }
  return { positionals, rest: command.passesOn ? after : [], flags };
}

/** Other judges call it `test`, and a file's name alone can only mean `run`. */
function nearestCommand([name = '', ...rest]: string[]): string {
  if (name === 'test' || name === 't') return `Did you mean ${shellLine(['judge', 'run', ...rest])}?`;
  if (/[./]/.test(name)) return `Did you mean ${shellLine(['judge', 'run', name, ...rest])}?`;
  return suggest(name, [...COMMANDS.keys()]);
}

/** Undefined once yargs has answered by itself, with help, the version or the completion script. */
export async function fullParse(args: string[]): Promise<{ command: Command; parsed: Parsed } | undefined> {
  const [name = ''] = args;
  const command = (await COMMANDS.get(name)?.load())?.command;
  if (!command && !/^(|help|completion|-.*)$/.test(name)) {
    throw new UsageError(`There is no command "${name}". ${nearestCommand(args)}`);
  }
  const misuse = (message: string) =>
    new UsageError(`${message}\nSee judge ${command ? `${name} ` : ''}--help.`);
  let found: { command: Command; parsed: Parsed } | undefined;
  const parser = yargs(name === 'help' ? [...args.slice(1), '--help'] : args.length > 0 ? args : ['--help'])
    .scriptName('judge')
    .usage('judge <command>\n\nJudges competitive-programming solutions in any language.')
    .parserConfiguration({
      'camel-case-expansion': false,
      'dot-notation': false,
      'parse-numbers': false,
      'parse-positional-numbers': false,
      'populate--': true,
    })
    .locale('en')
    .version(manifest.version)
    .alias('help', 'h')
    .wrap(Math.min(110, process.stdout.columns || 110))
    .exitProcess(false)
    .fail((message, error) => {
      throw error ?? misuse(message);
    })
    .completion('completion', false);
  const overview = `${commandsText()}\n\n${examplesText(EXAMPLES)}`;
  if (!command) parser.epilog(overview).strict().demandCommand(1, 'Name a command first.');
  for (const [each, { load }] of COMMANDS) {
    parser.command({
      command: each,
      describe: false,
      builder: async (inner) => declare(inner, each, (await load()).command),
      handler: (argv) => {
        if (!command) throw new UsageError(`Put the command first: judge ${each} …`);
        found = { command, parsed: toParsed(each, command, argv) };
      },
    });
  }
  await parser.parseAsync().catch((error) => {
    throw error instanceof Error && error.name === 'YError' ? misuse(error.message) : error;
  });
  return found;
}
