import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { caseChunks, caseSize, readCase, writeCases } from './extract.ts';
import { ShapeError } from './shape.ts';
import { splitInput } from './split.ts';

const folder = mkdtempSync(join(tmpdir(), 'cases-'));
afterAll(() => rmSync(folder, { recursive: true }));

let saved = 0;
function save(content) {
  const path = join(folder, `${saved++}.in`);
  writeFileSync(path, content);
  return path;
}

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const rows = (count, text) => `${text}\n`.repeat(count);
const inputOf = (cases) => `${cases.length}\n${cases.join('')}`;
const casesOf = (path, split) => times(split.count, (at) => readCase(path, split, at + 1, Infinity).text);
const extract = (path, split, first, last = first) =>
  Buffer.concat([...caseChunks(path, split, { first, last })]).toString();
/** Cases from two small numbers that vary independently. */
const varied = (count, make) => times(count, (at) => make(1 + ((at * at + at) % 7), 1 + ((at * 3) % 5)));

describe('inference', () => {
  test.each([
    ['1 line', (n) => rows(1, 'word '.repeat(n))],
    ['2 lines', (n) => `${n}\n${rows(1, '70 '.repeat(n))}`],
    ['_ N, N lines', (n, m) => `${n} ${m}\n${rows(m, '#..#')}`],
    ['N, N-1 lines', (n) => `${n}\n${rows(n - 1, '1 2')}`],
    ['N M, 2*N+M lines', (n, m) => `${n} ${m}\n${rows(2 * n + m, '1 2 3')}`],
    ['N, N*N lines', (n) => `${n}\n${rows(n * n, '1 2')}`],
    ['1 line, N, N lines', (n) => `some name\n${n}\n${rows(n, '1 2')}`],
    ['N, N lines, M, M lines', (n, m) => `${n}\n${rows(n, 'a')}${m}\n${rows(m, 'b')}`],
    ['N ..., N lines', (n, m) => `${n}${' 90'.repeat(m)}\n${rows(n, 'x')}`],
    ['N, N values', (n, m) => `${n + m}\n${'a '.repeat(n)}\n${rows(m, 'a')}`],
    ['2 lines, blanks count', (n) => `${n - 1}\n${rows(1, '70 '.repeat(n - 1))}`],
  ])('finds "%s"', (shape, make) => {
    const cases = varied(40, make);
    const path = save(inputOf(cases));
    const split = splitInput(path);
    expect(split).toMatchObject({ kind: 'split', certain: true, shape, count: 40 });
    expect(casesOf(path, split)).toEqual(cases);
  });

  test('takes a file of one case whole', () => {
    const path = save('1\n3 4\nany\nthing\n');
    expect(casesOf(path, splitInput(path))).toEqual(['3 4\nany\nthing\n']);
  });

  test('is not certain where only the number of lines speaks for a split', () => {
    expect(splitInput(save(`100\n${rows(300, 'abc')}`))).toMatchObject({ shape: '3 lines', certain: false });
  });

  const twoWays = `2\n1 5\n50 60\n5 1\n${rows(3, '50 60')}1 1\n50 60\n`;
  const byFirst = inputOf(varied(31, (n, m) => `${n} ${m}\n${rows(n, '50 60')}`));
  const bySecond = inputOf(varied(31, (n, m) => `${n} ${m}\n${rows(m, '50 60')}`));

  test('offers the shapes that fit about equally well, ready to be stated', () => {
    const path = save(twoWays);
    const { kind, shapes } = splitInput(path);
    expect(kind).toBe('ambiguous');
    expect(shapes).toEqual(expect.arrayContaining(['N _, N lines', '_ N, N lines']));
    const splits = shapes.map((shape) => casesOf(path, splitInput(path, { shape })).join('|'));
    expect(new Set(splits).size).toBe(shapes.length);
  });

  test('lets other inputs decide, and passes over those it cannot use', () => {
    const evidence = [join(folder, 'missing.in'), folder, save(''), save(bySecond)];
    expect(splitInput(save(twoWays), { evidence })).toMatchObject({ shape: '_ N, N lines', certain: true });
  });

  test('counts neither a copy of the input nor a case taken from it as evidence', () => {
    const text = '2\n2\na\nb\n1\nc\n';
    const evidence = [
      save(text),
      save(text.replaceAll('\n', '\r\n')),
      save('1\n2\na\nb\n'),
      save('1\n1\nc\n'),
    ];
    expect(splitInput(save(text), { evidence })).toMatchObject({ kind: 'split', certain: false });
  });

  test('drops a weak guess that the other inputs contradict', () => {
    const path = save(`2\n90 7\n${rows(7, '50 60')}90 4\n${rows(4, '50 60')}`);
    expect(splitInput(path).kind).toBe('split');
    expect(splitInput(path, { evidence: [save(byFirst)] }).kind).toBe('unknown');
  });

  test('checks the whole file, not just the cases that it weighs', () => {
    const cases = varied(3000, (n) => `${n}\n${rows(n, 'a b')}`);
    const path = save(inputOf(cases));
    expect(readCase(path, splitInput(path), 2999, 100).text).toBe(cases[2998]);
    expect(splitInput(save(inputOf(cases.with(2500, '3\na b\n')))).kind).toBe('unknown');
  });

  test.each([
    ['', 'it is empty'],
    [' \r\n\n', 'it is empty'],
    ['0\n', 'its first line is not a number of cases'],
    ['3 4\n1\n2\n3\n', 'its first line is not a number of cases'],
    ['3\na\nb\n', 'no usual shape'],
    ['3\na\nb\n\n', 'may be by chance'],
    [`${'9'.repeat(400)}\na\n`, 'no usual shape'],
    [`2\n${rows(6, 'a')}`, 'the shape "3 lines" fits it, but that may be by chance'],
    ['2\ra\rb\r', 'CR alone'],
    [Buffer.from('\uFEFF2\na\nb\n', 'utf16le'), 'saved as UTF-16'],
    [Buffer.from('2\na\nb\n', 'utf16le'), 'binary or UTF-16'],
  ])('gives the reason for unsplittable input %#', (content, reason) => {
    expect(splitInput(save(content))).toEqual({ kind: 'unknown', reason: expect.stringContaining(reason) });
  });

  test.each([undefined, '1 line'])('refuses a count that the answer contradicts (shape %s)', (shape) => {
    expect(splitInput(save('2\na\nb\n'), { shape, caseCount: 3 })).toEqual({
      kind: 'unknown',
      reason: 'it gives 2 as the number of cases, but the answer has 3',
    });
  });
});

describe('data shared by all cases', () => {
  const words = rows(12, 'abc');
  const queries = times(10, (at) => `q${at}\n`).join('');

  test.each([
    [`3 12 10\n${words}`, `3 12 1\n${words}`],
    [`12\n${words}10\n`, `12\n${words}1\n`],
  ])('stays in a one-case input (%#)', (preamble, rewritten) => {
    const path = save(preamble + queries);
    const split = splitInput(path, { caseCount: 10 });
    expect(split.certain).toBe(false);
    expect(extract(path, split, 8)).toBe(`${rewritten}q7\n`);
    expect(splitInput(path).kind).toBe('unknown');
  });

  test('is ambiguous when two numbers could be the number of cases', () => {
    expect(splitInput(save(`10 12 10\n${words}${queries}`), { caseCount: 10 })).toEqual({
      kind: 'ambiguous',
      shapes: ['T D _, D lines; 1 line', '_ D T, D lines; 1 line'],
    });
  });
});

describe('a stated shape', () => {
  test('can repeat a group and use a number of the preamble', () => {
    const path = save('2 1\n2\n1\na\n2\nb\nc\nx\n0\ny\n');
    const split = splitInput(path, { shape: 'T W; N, N times (K, K lines), W lines' });
    expect(split.certain).toBe(true);
    expect(extract(path, split, 2)).toBe('1 1\n0\ny\n');
  });

  test.each([
    ['N, N lines', '2\n\n1\na\n1 2\nb\n', 'in case 2 of 2, line 5 should be "N" but has 2 values'],
    ['N, N lines', '2\n1\na\n5\nb\n', 'in case 2 of 2, the file ends too early for "N lines"'],
    ['N, N lines', '1\nx\na\n', '"N lines" does not come to a whole number'],
    ['N, N-3 lines', '1\n1\na\n', '"N-3 lines" does not come to a whole number'],
    ['N, N values', '1\n2\n1 2 3\n', '"N values" ends in the middle of line 3'],
    ['1 line', '2\na\nb\nc\n', 'the last case, number 2, ends before line 4'],
    ['1 line', 'x\na\n', 'the number of cases, T, is not a whole number'],
    ['1 line', '2 2\na\nb\n', 'before the first case, line 1 should be "T"'],
    ['N, N times (0 lines)', '1\n99999999999999\n', 'takes no line at all'],
  ])('"%s" that does not fit %j says where', (shape, content, fault) => {
    const path = save(content);
    expect(() => splitInput(path, { shape })).toThrow(ShapeError);
    expect(() => splitInput(path, { shape })).toThrow(`${path} does not fit the case shape "${shape}"`);
    expect(() => splitInput(path, { shape })).toThrow(fault);
  });
});

describe('taking cases out', () => {
  test('changes nothing but the number of cases', () => {
    const path = save('\uFEFF 3 \r\n\r\na \r\n\r\nb\t\r\nc');
    const split = splitInput(path);
    expect(extract(path, split, 1)).toBe('\uFEFF 1 \r\n\r\na \r\n\r\n');
    expect(extract(path, split, 2, 3)).toBe('\uFEFF 2 \r\n\r\nb\t\r\nc');
  });

  test('shortens a case between characters', () => {
    const path = save('2\naéé\nb\n');
    expect(readCase(path, splitInput(path), 1, 4)).toEqual({ text: 'aé', truncated: true });
    expect(readCase(path, splitInput(path), 2, 2)).toEqual({ text: 'b\n', truncated: false });
  });

  test('refuses an input that has changed since it was split', () => {
    const path = save('2\na\nb\n');
    const split = splitInput(path);
    const target = join(folder, 'one.in');
    writeCases(path, split, [{ first: 2, last: 2 }], target);
    expect(readFileSync(target, 'utf8')).toBe('1\nb\n');
    appendFileSync(path, 'c\n');
    expect(() => writeCases(path, split, [{ first: 1, last: 1 }], target)).toThrow(path);
  });

  test.each([0, 3, 1.5, Number.NaN])('refuses case %d', (number) => {
    expect(() => caseSize(splitInput(save('2\na\nb\n')), number)).toThrow(RangeError);
  });

  test('finds its way in a file larger than its caches', () => {
    const cases = varied(1500, (n) => `${n}\n${rows(n, 'word '.repeat(150))}`);
    const path = save(inputOf(cases));
    expect(casesOf(path, splitInput(path))).toEqual(cases);
  });
});

test('cases are cut where they were joined, and join back into their input', () => {
  // The long paddings put line ends on either side of the pages and chunks in which a file is read.
  const padding = fc
    .oneof(
      { weight: 60, arbitrary: fc.nat(2) },
      {
        weight: 1,
        arbitrary: fc.tuple(fc.constantFrom(8180, 16370, 65520), fc.nat(20)).map(([a, b]) => a + b),
      },
    )
    .map((length) => ' '.repeat(length));
  const line = fc
    .tuple(padding, fc.constantFrom('1', '2 1', '3 é x'), padding)
    .map((parts) => parts.join(''));
  const oneCase = fc.record({
    body: fc.array(line, { maxLength: 5 }),
    indent: padding,
    gap: fc.option(padding, { freq: 2 }),
  });
  const file = fc.record({
    drafts: fc.array(oneCase, { minLength: 1, maxLength: 80, size: 'max' }),
    newline: fc.constantFrom('\n', '\r\n'),
    bom: fc.constantFrom('', '\uFEFF'),
    finalNewline: fc.boolean(),
  });
  let inferred = 0;
  fc.assert(
    fc.property(file, ({ drafts, newline, bom, finalNewline }) => {
      const cases = drafts.map(({ body, indent, gap }, at) => {
        const text = [indent + body.length, ...body, ...(gap === null ? [] : [gap])].join(newline);
        return at < drafts.length - 1 || finalNewline ? text + newline : text;
      });
      const text = `${bom}${cases.length}${newline}${cases.join('')}`;
      const path = save(text);
      const split = splitInput(path, { shape: 'N, N lines' });
      expect(casesOf(path, split)).toEqual(cases);
      expect(times(split.count, (at) => caseSize(split, at + 1))).toEqual(
        cases.map((each) => Buffer.byteLength(each)),
      );
      expect(extract(path, split, 1, split.count)).toBe(text);
      const guess = splitInput(path);
      if (!guess.certain) return;
      inferred++;
      expect(casesOf(path, guess)).toEqual(cases);
    }),
    { seed: 2008, numRuns: 80 },
  );
  expect(inferred).toBeGreaterThan(40);
});
