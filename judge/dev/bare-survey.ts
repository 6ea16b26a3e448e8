// Measures how often the failing case is found without `Case #n:`, on a copy of Google's archive.
// Usage: npx tsx judge/dev/bare-survey.ts ARCHIVE [PROBLEMS]
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Random } from '../../problems/_kit/random.ts';
import { readCase } from '../cases/extract.ts';
import { splitAtLabels } from '../cases/label-text.ts';
import { splitInput } from '../cases/split.ts';
import { run } from '../flows/run/run.ts';

const FIRST_SET = join('data', 'secret', 'subtask1', '1.in');
const MOST_BYTES = 1 << 20;

/** Stands in for a solution: it looks each case up, and crashes on any input that is not made of them. */
const LOOK_UP = `const [count, ...rest] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/);
const text = rest.join(' ') + ' ';
for (let first = 0; first < cases.length; first++) {
  const some = cases.slice(first, first + Number(count));
  if (!text.startsWith(some[0][0]) || some.map(([input]) => input).join('') !== text) continue;
  return console.log(some.map(([, output]) => output).join('\\n'));
}
process.exit(1);`;

const DAMAGES: Record<string, (lines: string[]) => string[]> = {
  'a wrong line': (lines) => lines.with(random.between(0, lines.length - 1), '-77'),
  'another answer of one line': () => ['WRONG'],
  'a line too many': (lines) => [...lines, '-77'],
  'a line too few': (lines) => lines.slice(0, -1),
};

const random = new Random(2008);
const [archive = '', most = '200'] = process.argv.slice(2);
const table: Record<string, Record<string, number>> = {};

async function survey(input: string, damage: string, folder: string): Promise<string | undefined> {
  const { cases } = splitAtLabels(readFileSync(input.replace(/in$/, 'ans'), 'utf8'), () => false);
  const split = splitInput(input, { caseCount: cases.length });
  if (split.kind !== 'split' || split.count < 2) return undefined;
  const inputs = cases.map(
    (_, at) =>
      `${readCase(input, split, at + 1, Infinity)
        .text.trim()
        .replace(/\s+/g, ' ')} `,
  );
  const answers = cases.map(({ text }) => text.trim());
  // A program gives equal cases equal answers, so the wrong one must be the only one of its kind.
  const lone = [...inputs.keys()].filter(
    (at) => inputs.indexOf(inputs[at] ?? '') === inputs.lastIndexOf(inputs[at] ?? ''),
  );
  const wrong = lone[random.between(0, Math.max(0, lone.length - 1))];
  if (wrong === undefined) return undefined;
  const outputs = answers.with(wrong, DAMAGES[damage]?.(answers[wrong]?.split('\n') ?? []).join('\n') ?? '');
  const known = JSON.stringify(inputs.map((text, at) => [text, outputs[at]]));
  writeFileSync(join(folder, '1.in'), readFileSync(input));
  writeFileSync(join(folder, '1.out'), `${answers.join('\n')}\n`);
  writeFileSync(join(folder, 'look-up.cjs'), `const cases = ${known};\n${LOOK_UP}`);
  const [result] = await run({ targets: [folder], command: `'${process.execPath}' '${folder}/look-up.cjs'` });
  const { verdict, failingCase } = result?.tests[0] ?? {};
  if (verdict !== 'WA') return undefined;
  if (!failingCase) return 'none shown';
  return `${failingCase.number === wrong + 1 ? 'right' : 'wrong'}, ${failingCase.certain ? 'certain' : 'a guess'}`;
}

const firstSets = readdirSync(archive, { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith(FIRST_SET))
  .sort()
  .map((name) => ({ path: join(archive, name), order: random.between(0, 1e9) }))
  .filter(
    ({ path }) =>
      statSync(path).size <= MOST_BYTES && statSync(path.replace(/in$/, 'ans'), { throwIfNoEntry: false }),
  )
  .sort((left, right) => left.order - right.order);
const folder = mkdtempSync(join(tmpdir(), 'bare-survey-'));
let done = 0;
for (const { path } of firstSets) {
  const damage = Object.keys(DAMAGES)[done % Object.keys(DAMAGES).length] ?? '';
  const outcome = await survey(path, damage, folder);
  if (outcome === undefined) continue;
  if (!outcome.startsWith('right')) console.log([outcome, damage, path].join('\t'));
  table[damage] = { ...table[damage], [outcome]: (table[damage]?.[outcome] ?? 0) + 1 };
  if (++done === Number(most)) break;
}
rmSync(folder, { recursive: true });
console.table(table);
