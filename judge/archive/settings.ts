import { basename, join } from 'node:path';
import { isFile } from '../files/listing.ts';
import { shownPath } from '../files/places.ts';
import { readText } from '../files/text.ts';
import { UsageError } from '../model/errors.ts';

export interface Settings {
  title: string;
  judge: 'none' | 'checker' | 'interactive';
}

const JUDGES = new Map<string, Settings['judge']>([
  ['default', 'none'],
  ['custom', 'checker'],
  ['custom interactive', 'interactive'],
]);

/** An emptied file would silently take a tolerance or a checker with it. */
export function readRulesFile(path: string): string {
  const text = readText(path);
  if (text.trim() !== '') return text;
  throw new UsageError(`${shownPath(path)} is empty. Copy or download the problem again.`);
}

/** Read by line, because ten of these files are no valid YAML: `name: Steed 2: Cruise Control`. */
export function settingIn(path: string, key: string): string | undefined {
  const value = new RegExp(`^${key}:(.*)`, 'm').exec(readRulesFile(path))?.[1];
  return value
    ?.replace(/\s#.*/, '')
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2');
}

/** `output_validator_flags` is passed over: it grants a tolerance to every problem, even to one of integers. */
export function readSettings(folder: string): Settings {
  const path = join(folder, 'problem.yaml');
  const validation = settingIn(path, 'validation') ?? 'default';
  const judge = JUDGES.get(validation);
  if (!judge) {
    const known = [...JUDGES.keys()].join(', ');
    throw new UsageError(`${shownPath(path)}: validation cannot be "${validation}". Choose from: ${known}.`);
  }
  return { title: settingIn(path, 'name') || basename(folder), judge };
}

export function readPoints(setFolder: string): number | undefined {
  const path = join(setFolder, 'testdata.yaml');
  const points = isFile(path) ? settingIn(path, 'accept_score') : undefined;
  if (points === undefined) return undefined;
  if (/^\d+(\.\d+)?$/.test(points)) return Number(points);
  throw new UsageError(`${shownPath(path)}: accept_score must be a number, not "${points}".`);
}
