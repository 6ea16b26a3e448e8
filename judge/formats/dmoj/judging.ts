import { join } from 'node:path';
import * as v from 'valibot';
import { assetPath } from '../../assets.ts';
import type { Checker, Comparison, Judging } from '../../model/judging.ts';
import type { ProgramSource } from '../../model/program.ts';
import { checkerAt } from '../checker-file.ts';
import { refuseKeys } from '../olympiad/fields.ts';
import { comparedBy, fileIn, HEADER } from '../olympiad/programs.ts';
import { headOf } from '../package-format.ts';
import { malformed, unsupported } from '../refusal.ts';
import { bridged, type Case, type InitYml } from './init-yml.ts';

const floats = v.object({
  precision: v.optional(v.number(), 6),
  error_mode: v.optional(v.picklist(['default', 'absolute', 'relative']), 'default'),
});

/** A program of one source. The headers that are listed with it lie beside it. */
export function programOf({ path }: InitYml, files: string[], flags: string[] = []): ProgramSource {
  const [main, other] = files.filter((name) => !HEADER.test(name));
  if (!main || other) throw unsupported(path, `a program of several sources (${files.join(', ')})`);
  const odd = flags.find((flag) => !/^-(O|W|std=|D)/.test(flag));
  if (odd) throw unsupported(path, `the compiler flag ${odd}`);
  const { source } = checkerAt(fileIn(join(path, '..'), main, path), 'testlib');
  return { ...source, flags: [...(source.flags ?? []), ...flags.filter((flag) => /^-(std=|D)/.test(flag))] };
}

function parsed<Schema extends v.GenericSchema>(
  { path }: InitYml,
  schema: Schema,
  args: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, args);
  if (result.success) return result.output;
  throw malformed(path, `a checker's args are not valid: ${result.issues[0].message}.`);
}

function bridgedProgram(init: InitYml, stated: v.InferOutput<typeof bridged>): Checker {
  refuseKeys(init.path, stated, {
    args_format_string: 'another order of arguments',
    treat_checker_points_as_percentage: "a checker's points in percent",
  });
  const { type, files, flags } = stated;
  if (type !== 'default' && type !== 'testlib' && type !== 'coci')
    throw unsupported(init.path, `a checker or interactor of the type ${type}`);
  return { source: programOf(init, files, flags), convention: type === 'default' ? 'dmoj' : type };
}

function builtIn(init: InitYml, name: string, args: Record<string, unknown>): Comparison {
  const { comparison } = comparedBy();
  if (name === 'standard') return comparison;
  if (name === 'identical') return { ...comparison, exact: true };
  if (name === 'rstripped' && !args.filter_new_line) return comparedBy('inner-spaces').comparison;
  const ownMode = { floats: undefined, floatsabs: 'absolute', floatsrel: 'relative' };
  if (!Object.hasOwn(ownMode, name)) throw unsupported(init.path, `the checker ${name}`);
  const { precision, error_mode } = parsed(init, floats, args);
  const mode = Reflect.get(ownMode, name) ?? error_mode;
  const bound = Number(`1e${-precision}`);
  const tolerance = {
    absolute: mode === 'relative' ? null : bound,
    relative: mode === 'absolute' ? null : bound,
  };
  return { ...comparison, tolerance };
}

/** `place` is what a checker in Python is told of the test. */
export function judgingOf(init: InitYml, { checker }: Case, place: object): Judging {
  const { name = 'standard', args = {} } = checker ?? {};
  if (init.interactive) {
    if (name !== 'standard') throw unsupported(init.path, 'a checker after an interactor');
    const interactor = {
      ...bridgedProgram(init, init.interactive),
      isUnbuffered: init.interactive.unbuffered,
    };
    return { kind: 'interact', interactor, isUnbuffered: init.unbuffered };
  }
  if (name === 'bridged')
    return { kind: 'check', checkers: [bridgedProgram(init, parsed(init, bridged, args))] };
  if (!name.includes('.')) return { kind: 'compare', comparison: builtIn(init, name, args) };
  const script = fileIn(join(init.path, '..'), name, init.path);
  const text = headOf(script);
  const lacking = /\b(execution_time|submission_language)\b/.exec(text)?.[1];
  if (lacking) throw unsupported(script, `a checker that uses ${lacking}`);
  const adapter: Checker = {
    amongSubmittedFiles: text.includes('submission_source'),
    source: { path: assetPath('formats/dmoj/run_checker.py'), languages: ['python'] },
    convention: 'cms',
    leadingArgs: [script, JSON.stringify({ ...place, ...args })],
    reads: [script],
  };
  return { kind: 'check', checkers: [adapter] };
}
