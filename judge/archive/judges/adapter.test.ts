import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, python2, python3, run } from '../../dev/testing/pythons.ts';

const adapter = join(import.meta.dirname, 'adapter.py');

function adapt(python, args, files, input) {
  const folder = folderWith(files);
  const { exitCode, stdout, stderr } = run(python, [adapter, ...args], { cwd: folder, input });
  const message = join(folder, 'judgemessage.txt');
  return { exitCode, stdout, said: existsSync(message) ? readFileSync(message, 'utf8').trim() : stderr };
}

function check(python, script, attempt, answer = '1 3') {
  const args = ['check', 'checker.py', 'in', 'ans', '.'];
  return adapt(python, args, { 'checker.py': script, in: '4', ans: answer }, attempt);
}

const interact = (python, script, lines, set = '1') =>
  adapt(python, ['interact', 'judge.py', set, '-', '-', '.'], { 'judge.py': script }, lines);

/** Accepts two numbers that add up to the input. */
const checker = (open, { first = 'pass' } = {}) => `
import sys
def FindError(total, answer, attempt):
  case_num = 1
  ${first}
  if sum(map(int, answer.split())) != int(total):
    return 'Case #1: Our output is incorrect: bad sum'
  parts = attempt.split()
  if not parts[0].isdigit():
    return 'Case #1: Not a number: ' + parts[0]
  if int(parts[0]) + int(parts[1]) != int(total):
    return 'Case #1: Wrong sum'
if __name__ == '__main__':
  result = FindError(${open}(sys.argv[1]).read(), ${open}(sys.argv[3]).read(), ${open}(sys.argv[2]).read())
  if result:
    print >> sys.stderr, result
    sys.exit(1)
`;

/** Wants to hear the number of the test set. */
const judge = `
import sys
def _parse_contestant_input(line):
  return int(line)
print >> sys.stderr, 'Seed:', 7
for case in xrange(1, 3):
  print 'case', case
  if _parse_contestant_input(raw_input()) != int(sys.argv[1]):
    print >> sys.stderr, 'Case #%d fails:\\nWrong number.' % case
    print -1
    sys.exit(1)
`;

describe.for([
  { name: 'a Python 2 checker under Python 3', python: python3, open: 'file' },
  { name: 'a Python 2 checker under Python 2', python: python2, open: 'file' },
  { name: 'a Python 3 checker that crashes while it prints a rejection', python: python3, open: 'open' },
])('$name', ({ python, open }) => {
  test.for([
    ['accepts', '2 2', 42, /^$/],
    ['rejects with the reason', '2 3', 43, /^Case #1: Wrong sum$/],
    ['spells out invalid bytes', Buffer.from([0xff, 0x1b]), 43, /^Case #1: Not a number: \\xff\\x1b$/],
    ['is not fooled by a quoted JUDGE_ERROR', 'JUDGE_ERROR!', 43, /Not a number/],
    ['rejects an attempt that makes it crash', '2', 43, /^Case #1: Malformed output.*IndexError at line 11/],
  ])('%s', ([, attempt, exitCode, said], { skip }) => {
    skip(!python, 'no Python 2 here');
    expect(check(python, checker(open), attempt)).toMatchObject({
      exitCode,
      said: expect.stringMatching(said),
    });
  });
});

describe('a checker is at fault', () => {
  test.for([
    ['when it blames its own answer', checker('file'), '1 1', 'Our output is incorrect'],
    ['when the official answer makes it crash too', checker('file', { first: '[][0]' }), '1 3', 'IndexError'],
    ['when its code is broken', checker('file', { first: "if '2' in attempt: typo" }), '1 3', 'NameError'],
    ['when it exits 0 without a verdict', "print('status: INVALID')", '1 3', 'no verdict. status: INVALID'],
    ['when it exits 1 without a verdict', 'result = None\nexit(1)', '1 3', 'exit 1 and no verdict'],
    ['when it is not Python', 'int main() {}', '1 3', 'Cannot be read as Python 3'],
  ])('%s', ([, script, answer, cause]) => {
    const { exitCode, said } = check(python3, script, '2 2', answer);
    expect(exitCode).toBe(1);
    expect(said).toContain(cause);
    expect(said).toMatch(/^checker\.py: .*$/);
  });
});

describe.for([
  { name: 'Python 3', python: python3 },
  { name: 'Python 2', python: python2 },
])('an interactive judge under $name', ({ python }) => {
  test.for([
    ['accepts', '1\n1\n', 42, '', 'case 1\ncase 2'],
    ['rejects with its last message', '1\n0\n', 43, 'Case #2: Wrong number.', 'case 1\ncase 2\n-1'],
    [
      'crashes on a malformed line',
      'x\n',
      43,
      'Malformed output: the judge cannot read the line "x".',
      'case 1',
    ],
    ['crashes at EOF', '', 43, "The solution's output ended while the judge was waiting for more.", 'case 1'],
  ])('%s', ([, lines, exitCode, said, stdout], { skip }) => {
    skip(!python, 'no Python 2 here');
    expect(interact(python, judge, lines)).toEqual({ exitCode, said, stdout });
  });
});

describe('an interactive judge is at fault', () => {
  test.for([
    [
      'when it exits 0 after JUDGE_ERROR',
      "input()\nprint('JUDGE_ERROR! oops', file=sys.stderr)",
      '0',
      'oops',
    ],
    ['when it crashes by itself', 'input()\n1 / 0', '0', 'ZeroDivisionError at line 3'],
    ['when it never listens', 'pass', '0', 'no verdict'],
    ['when the set would start its unit tests', 'input()', '-2', 'must be a number from 0'],
  ])('%s', ([, body, set, cause]) => {
    const outcome = interact(python3, `import sys\n${body}`, '1\n', set);
    expect(outcome).toMatchObject({ exitCode: 1, said: expect.stringContaining(cause) });
  });
});

test.for([
  ['text = file(name).read()', '2'],
  ['for _ in xrange(3): pass', '2'],
  ['from __future__ import print_function', '2'],
  ['print >> sys.stderr, read_file(raw_input())', '3'],
])('the dialect of `%s` is %s', ([script, dialect]) => {
  expect(adapt(python3, ['dialect', 'x.py'], { 'x.py': script }).stdout).toBe(dialect);
});

test('a missing file and a wrong call are explained', () => {
  expect(adapt(python3, ['dialect', 'gone.py'], {}).said).toMatch(/^gone\.py: .*No such file.*$/);
  expect(adapt(python3, ['check'], {})).toMatchObject({
    exitCode: 2,
    said: expect.stringContaining('SCRIPT'),
  });
});

test('a run leaves nothing beside the adapter or the script', () => {
  const folder = folderWith({ 'judge.py': judge });
  cpSync(import.meta.dirname, folder, { recursive: true, filter: (path) => !path.includes('__pycache__') });
  const before = readdirSync(folder, { recursive: true });
  const args = ['adapter.py', 'interact', 'judge.py', '1', '-', '-', '.'];
  expect(run(python3, args, { cwd: folder, input: '1\n1\n' }).exitCode).toBe(42);
  expect(readdirSync(folder, { recursive: true })).toEqual(before);
});
