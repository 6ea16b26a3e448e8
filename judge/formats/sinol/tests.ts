import { extname, join } from 'node:path';
import { assetPath } from '../../assets.ts';
import { filesBelow, isFile, listFolder } from '../../files/listing.ts';
import type { GeneratorCall } from '../../model/test-recipe.ts';
import { findProgram } from '../olympiad/programs.ts';
import { headOf } from '../package-format.ts';
import { unsupported } from '../refusal.ts';
import type { SinolConfig } from './config.ts';

export const SAMPLES = '0';
/** That of the generated tests whose group config.yml does not name. */
export const NO_GROUP = 'other';

interface ListedTest {
  name: string;
  group: string;
  /** Set where this one stands for all the tests of its group that ingen writes. */
  generator?: GeneratorCall;
}

function groupOf(test: string): string {
  return test.endsWith('ocen') ? SAMPLES : String(Number.parseInt(test, 10));
}

function scoredGroups({ scores, sinol_expected_scores: expected }: SinolConfig): string[] {
  return Object.keys(Object.assign({}, scores, ...Object.values(expected).map((own) => own.expected)));
}

export const knowsGroups = (config: SinolConfig) => scoredGroups(config).length > 0;

/** The generator, unless `sinol-make gen` has listed the tests that it wrote, and they are all there. */
function ingenOf(folder: string, id: string): GeneratorCall | undefined {
  const written = headOf(join(folder, 'in', '.md5sums')).match(/^\S+\.in(?=:)/gm);
  if (written?.every((name) => isFile(join(folder, 'in', name)))) return undefined;
  const prog = join(folder, 'prog');
  if (isFile(join(prog, `${id}ingen.sh`))) {
    return {
      source: { path: assetPath('formats/sinol/run-ingen.sh') },
      args: [`prog/${id}ingen.sh`],
      files: Object.fromEntries(filesBelow(prog).map((name) => [`prog/${name}`, join(prog, name)])),
    };
  }
  const path = findProgram(prog, `${id}ingen`);
  return path ? { source: { path }, args: [] } : undefined;
}

function standIns(ingen: GeneratorCall, id: string, config: SinolConfig, stored: ListedTest[]): ListedTest[] {
  const limited = [config, ...Object.values(config.override_limits)].flatMap(
    ({ time_limits, memory_limits }) => Object.keys({ ...time_limits, ...memory_limits }),
  );
  const single = limited.find((key) => !/^\d+$/.test(key) && !stored.some(({ name }) => name === key));
  if (single) throw unsupported(config.path, `a limit for one generated test (${single})`);
  const further = knowsGroups(config) ? scoredGroups(config) : limited.filter((key) => /^\d+$/.test(key));
  const groups = [...new Set([SAMPLES, ...further, ...stored.map(({ group }) => group)])];
  const patternOf = (group: string) =>
    group === SAMPLES ? String.raw`0+(?:\D.*)?|\d.*ocen` : String.raw`(?!.*ocen\.)0*${group}(?:\D.*)?`;
  const standIn = (name: string, group: string, pattern: string) => ({
    name,
    group,
    generator: {
      ...ingen,
      inputPattern: String.raw`^${id.replace(/\W/g, '\\$&')}(${pattern})\.in$`,
    },
  });
  return [
    ...groups.map((group) => standIn(`${group}*`, group, patternOf(group))),
    standIn('*', NO_GROUP, String.raw`(?!(?:${groups.map(patternOf).join('|')})\.in$)\d.*`),
  ];
}

/** By group. A group that has points and no tests gets one, which is then missing. */
export function listTests(folder: string, id: string, config: SinolConfig): ListedTest[] {
  const ingen = ingenOf(folder, id);
  // Without ingen, an answer that has no input shows a test that was lost.
  const names = (ingen ? ['in'] : ['in', 'out']).flatMap((part) =>
    listFolder(join(folder, part))
      .files.filter(
        (file) => file.startsWith(id) && extname(file) === `.${part}` && /^\d/.test(file.slice(id.length)),
      )
      .map((file) => file.slice(id.length, -extname(file).length)),
  );
  const stored = [...new Set(names)].map((name) => ({ name, group: groupOf(name) }));
  const lacking = Object.keys(config.scores).filter(
    (group) => config.scores[group] && !stored.some((test) => test.group === group),
  );
  const others = ingen
    ? standIns(ingen, id, config, stored)
    : lacking.map((group) => ({ name: `${group}*`, group }));
  const place = ({ group }: ListedTest) => (group === NO_GROUP ? Number.MAX_VALUE : Number(group));
  return [...stored, ...others].sort((left, right) => place(left) - place(right));
}
