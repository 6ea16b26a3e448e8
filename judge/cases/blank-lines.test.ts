import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { folderWith } from '../dev/testing/cli.ts';
import { caseChunks } from './extract.ts';
import { splitInput } from './split.ts';

const path = join(folderWith(), 'input');

function split(text: string) {
  rmSync(path, { force: true });
  writeFileSync(path, text);
  return splitInput(path);
}

test.each([
  ['3\na\nb\nc\n\n\n\n', false],
  ['2\n\na\nb\n\n', false],
  ['3\na\n\nb\n\nc\n', true],
  ['3\n\na\n\nb\n\nc\n', true],
  ['3\na\nb\nc\n\n', true],
])('one filled line for each case of %j is certain: %s', (text, certain) => {
  expect(split(text)).toMatchObject({ shape: '1 line', certain });
});

test('a wrong split is never certain where cases hold empty lines', () => {
  const digit = fc.nat(3).map(String);
  const orEmpty = (items) => fc.oneof(fc.constant([]), fc.array(items, { minLength: 1, maxLength: 3 }));
  const text = orEmpty(fc.constantFrom('a', 'b')).map((letters) => letters.join(''));
  const rows = (row) => fc.array(row, { minLength: 1, maxLength: 3 }).map((all) => [all.length, ...all]);
  const parts = [
    digit,
    text,
    orEmpty(digit).map((values) => values.join(' ')),
    orEmpty(digit).map((values) => [values.length, values.join(' ')]),
    rows(text),
    rows(digit),
  ];
  const inputs = fc
    .array(fc.constantFrom(...parts), { minLength: 1, maxLength: 2 })
    .chain((layout) => fc.array(fc.tuple(...layout), { minLength: 2, maxLength: 20, size: 'max' }))
    .map((cases) => cases.map((lines) => `${lines.flat().join('\n')}\n`));
  let certain = 0;
  fc.assert(
    fc.property(inputs, (cases) => {
      const found = split(`${cases.length}\n${cases.join('')}`);
      if (!found.certain) return;
      certain++;
      const alone = (first: number) => Buffer.concat([...caseChunks(path, found, { first, last: first })]);
      expect(
        cases.map((_, at) =>
          alone(at + 1)
            .toString()
            .trimEnd(),
        ),
      ).toEqual(cases.map((each) => `1\n${each}`.trimEnd()));
    }),
    { seed: 2008, numRuns: Number(process.env.JUDGE_PROPERTY_RUNS ?? 300) },
  );
  expect(certain).toBeGreaterThan(80);
});
