import { symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../../dev/testing/cli.ts';
import {
  echoTests,
  type Files,
  failingOn,
  judgeIn,
  judgeMine,
  LEGACY,
  MODERN,
  sh,
} from '../../dev/testing/packages.ts';
import { refusal } from '../../dev/testing/refusal.ts';
import { lacks } from '../../dev/testing/toolchains.ts';
import { limitFrom } from '../../model/limits.ts';
import { readKattisProblem } from './read.ts';

const [lacksC, lacksPerl] = [await lacks('c'), await lacks('perl')];
const ONE_TEST = { ...echoTests({ 'secret/1': 'a' }), mine: failingOn() };
const read = (files: Files) => readKattisProblem(folderWith({ ...ONE_TEST, ...files }));
/** Rejects, and gives its own arguments as the reason. */
const TELLS_ARGS = sh('feedback=$3; shift 3; echo "$@" > "$feedback"judgemessage.txt; exit 43');

describe('tests', () => {
  test('are named by their path, in lexicographic order', async () => {
    const { tests, notes } = await read(
      echoTests({ 'secret/9': 'a', 'secret/10/x': 'a', 'sample/1': 'a', 'secret/a b': 'a', 'old/1': 'a' }),
    );
    expect(tests.map(({ name, set }) => `${name} in ${set}`)).toEqual([
      'sample/1 in sample',
      'secret/1 in secret',
      'secret/10/x in secret/10',
      'secret/9 in secret',
    ]);
    expect(notes).toEqual([
      expect.stringContaining('data/old is left out'),
      expect.stringContaining('a b.in is left out'),
    ]);
  });

  test("are judged whatever another tool's settings beside them hold", async () => {
    const { tests } = await read({
      'problem.yaml': MODERN,
      'data/invalid_answer/test_group.yaml': 'not_a_key: 1\n',
      'data/stray.in': 'a\n',
      'data/stray.yaml': 'not_a_key: 1\n',
      'data/secret/test_group.yaml': 'answer_validator_args: [--strict]\n',
    });
    expect(tests.map(({ name }) => name)).toEqual(['secret/1']);
  });

  test.each([
    ['an answer', { ...ONE_TEST, 'data/secret/2.in': 'b\n' }],
    ['an input', { ...ONE_TEST, 'data/secret/2.ans': 'b\n' }],
    ['all secret tests', { ...echoTests({ 'sample/1': 'a' }), mine: failingOn() }],
  ])('that lack %s are never accepted', async (_, files) => {
    expect(await judgeMine({ ...files, 'problem.yaml': MODERN })).toMatchObject({
      verdict: 'SK',
      complete: false,
      verdicts: 'AC SK',
    });
  });

  test('bring their arguments and files', async () => {
    const { verdict } = await judgeMine({
      'problem.yaml': `${MODERN}constants: { big: 1000000000000000003 }`,
      ...echoTests({ 'secret/1': '1000000000000000003 1.0 hidden', 'secret/2': 'own' }),
      'data/secret/test_group.yaml': 'args: [{{big}}, 1.0]',
      'data/secret/1.files/extra': 'hidden',
      'data/secret/2.yaml': 'args: [own]',
      mine: sh('echo "$@"; cat extra; true'),
    });
    expect(verdict).toBe('AC');
  });

  test('in a folder that links to itself are refused', async () => {
    const folder = folderWith(ONE_TEST);
    symlinkSync('.', `${folder}/data/secret/again`);
    await expect(readKattisProblem(folder)).rejects.toThrow(refusal('secret/again'));
  });
});

describe('the default validator', () => {
  test.each([
    ['', 'Yes 100', 'yes\n 100', 'AC'],
    ['', '100', '100.0', 'WA'],
    ['case_sensitive', 'Yes', 'yes', 'WA'],
    ['space_change_sensitive', 'a b', 'a  b', 'WA'],
    ['float_absolute_tolerance 0.5', '100', '100.4', 'AC'],
    ['float_absolute_tolerance 0.5', '100', '101', 'WA'],
    ['float_relative_tolerance 0.5', '100', '1.4e2', 'AC'],
    ['float_relative_tolerance 0.5', '0', '0.1', 'WA'],
    ['float_tolerance 0.5', '0 100', '0.1 140', 'AC'],
  ])('with %j and the answer %j takes %j as %s', async (flags, answer, output, verdict) => {
    const files = { ...echoTests({ 'secret/1': answer }), mine: sh(`echo '${output}'`) };
    expect(
      (await judgeMine({ ...files, 'problem.yaml': `${LEGACY}validator_flags: ${flags}` })).verdict,
    ).toBe(verdict);
  });

  test("takes a test's flags before its group's", async () => {
    const { verdicts } = await judgeMine({
      'problem.yaml': MODERN,
      ...echoTests({ 'sample/1': 'A', 'secret/deep/1': 'A', 'secret/deep/2': 'A' }),
      'data/secret/test_group.yaml': 'output_validator_args: [case_sensitive]',
      'data/secret/deep/2.yaml': 'output_validator_args: []',
      mine: sh('echo a'),
    });
    expect(verdicts).toBe('AC WA AC');
  });
});

describe('a custom validator', () => {
  test('gets the flags of the problem and the group, and every one must accept', async () => {
    const { test } = await judgeMine({
      ...ONE_TEST,
      'problem.yaml': `${LEGACY}validation: custom\nvalidator_flags: first`,
      'data/testdata.yaml': 'output_validator_flags: second 1e-6',
      'output_validators/a': sh('exit 42'),
      'output_validators/b': TELLS_ARGS,
    });
    expect(test).toMatchObject({ verdict: 'WA', message: 'first second 1e-6' });
  });

  test('may be chosen by name', async () => {
    const { test } = await judgeMine({
      ...ONE_TEST,
      'problem.yaml': `${LEGACY}validation: custom`,
      'data/secret/testdata.yaml': 'output_validator_flags: { name: b, flags: x }',
      'output_validators/a': sh('exit 1'),
      'output_validators/b': TELLS_ARGS,
    });
    expect(test).toMatchObject({ verdict: 'WA', message: 'x' });
  });

  test('may build itself, with the constants filled in', async () => {
    const { verdict } = await judgeMine({
      ...ONE_TEST,
      'problem.yaml': `${MODERN}constants: { good: { value: 1, code: 42 } }`,
      'output_validator/build': sh('cp template run'),
      'output_validator/template': sh('exit {{good.code}}'),
    });
    expect(verdict).toBe('AC');
  });

  test.each([
    [`${LEGACY}validation: custom interactive`, 'output_validators/talk/run'],
    [`${MODERN}type: [pass-fail, interactive]`, 'output_validator/inner/run'],
  ])('talks to the solution under %j', async (yaml, path) => {
    const validator = sh('echo ping; read reply; [ "$reply" = ping ] && exit 42; exit 43');
    const files = { ...ONE_TEST, 'problem.yaml': yaml, [path]: validator };
    expect((await judgeMine(files)).verdict).toBe('AC');
    expect((await judgeMine({ ...files, mine: failingOn('ping') })).verdict).toBe('WA');
  });
});

describe('a multi-pass problem', () => {
  // Asks for b after a, and for c after b; the feedback folder keeps what it heard.
  const validator = (talks: boolean) =>
    sh(`${talks ? 'cat "$1"' : ''}
      read word; printf $word >> "$3"judgemessage.txt
      case $word in a) echo b > "$3"nextpass.in;; b) echo c > "$3"nextpass.in;; c) ;; *) exit 43;; esac; exit 42`);

  test.each([
    ['multi-pass', 3, failingOn(), 'AC', 'abc'],
    ['multi-pass interactive', 3, failingOn(), 'AC', 'abc'],
    ['multi-pass', 3, failingOn('c'), 'WA', 'abwrong'],
    ['multi-pass', 3, sh('cat state 2>/dev/null; cat; echo leak > state'), 'AC', 'abc'],
    ['multi-pass', 3, sh('read word; [ $word = a ] && echo a'), 'RE', 'exit code 1'],
    ['multi-pass', 2, failingOn(), 'JE', 'more passes'],
  ])('%s with %i passes, case %#', async (type, passes, mine, verdict, message) => {
    const { test } = await judgeMine({
      ...ONE_TEST,
      'problem.yaml': `problem_format_version: 2025-09\ntype: ${type}\nlimits: { time_limit: 5, validation_passes: ${passes} }`,
      'output_validator/run': validator(type.includes('interactive')),
      mine,
    });
    expect(test).toMatchObject({ verdict, message: expect.stringContaining(message) });
  });
});

describe('solutions', () => {
  const included = {
    ...ONE_TEST,
    'problem.yaml': `${MODERN}constants: { word: a }`,
    'include/default/data.txt': '{{word}}',
    'include/bash/main.sh': '. ./mine.sh; solve',
    'mine.sh': `solve() { [ '{{word}}' = a ] || cat; }`,
    'other.pl': 'open(my $file, "<", "data.txt") or die; print <$file>;',
  };

  test('are started by an included driver, and keep their own braces', async () => {
    expect((await judgeIn(folderWith(included), 'mine.sh')).verdict).toBe('AC');
  });

  test.skipIf(lacksPerl)('find the default included files in their working folder', async () => {
    expect((await judgeIn(folderWith(included), 'other.pl')).verdict).toBe('AC');
  });

  test.skipIf(lacksC)('may be folders of several files', async () => {
    const { verdict } = await judgeMine({
      ...echoTests({ 'secret/1': 'a' }),
      'problem.yaml': LEGACY,
      'mine/start.c': 'void say(void); int main(void) { say(); }',
      'mine/lib/say.c': 'int puts(const char *); void say(void) { puts("a"); }',
      'mine/._start.c': 'left by macOS',
    });
    expect(verdict).toBe('AC');
  });

  test('keep to the allowed languages and the code limit', async () => {
    const folder = (yaml: string) =>
      folderWith({ ...ONE_TEST, 'problem.yaml': yaml, 'mine.sh': `cat #${'x'.repeat(1024)}` });
    await expect(judgeIn(folder(`${MODERN}languages: [cpp]`), 'mine.sh')).rejects.toThrow(refusal(/\bcpp\b/));
    expect((await judgeIn(folder(`${MODERN}languages: [bash]`), 'mine.sh')).verdict).toBe('AC');
    expect((await judgeIn(folder('limits: { code: 1 }'), 'mine.sh')).verdict).toBe('CE');
  });
});

describe('limits', () => {
  test.each([
    ['', 1100, 6000, { fast: 5, slow: 2 }],
    ['limits: { time_multiplier: 3, time_safety_margin: 4 }', 1, 1000, { fast: 3, slow: 4 }],
    ['problem_format_version: 2025-09', 1100, 3000, { fast: 2, slow: 1.5 }],
    [
      'problem_format_version: 2025-09\nlimits: { time_resolution: 0.25, time_multipliers: { ac_to_time_limit: 3 } }',
      200,
      750,
      { fast: 3, slow: 1.5 },
    ],
  ])('under %j, %i ms gives a limit of %i ms', async (yaml, slowest, limit, margins) => {
    const problem = await read({ 'problem.yaml': yaml });
    expect([limitFrom(problem.timeLimitRule, slowest), problem.verification.timeMargins]).toEqual([
      limit,
      margins,
    ]);
  });

  test.each([
    [
      { 'problem.yaml': 'limits: { time_limit: 1.5, memory: 64, output: 2 }' },
      { timeMs: 1500, memoryMb: 64, outputMb: 2 },
    ],
    [
      { 'domjudge-problem.ini': "probid = 'A'\ntimelimit = '3'\n" },
      { timeMs: 3000, memoryMb: 2048, outputMb: 8 },
    ],
  ])('are read from %j', async (files, limits) => {
    expect((await read(files)).tests[0].limits).toEqual(limits);
  });

  test.skipIf(lacksPerl || lacksC)(
    'follow from the slowest accepted submission, which is timed once',
    async () => {
      const folder = folderWith({
        ...ONE_TEST,
        'problem.yaml': 'limits: { time_multiplier: 50 }',
        'submissions/accepted/quick': failingOn(),
        'submissions/accepted/slow': sh(`perl -e '1 while (times)[0] < 0.1'; cat`),
        'submissions/accepted/unknown.cob': '',
      });
      const first = await judgeIn(folder, 'mine');
      expect(first.test.limits.timeMs).toBeGreaterThanOrEqual(5000);
      expect(first.notes).toEqual([expect.stringContaining('follows from its slowest accepted')]);
      expect((await judgeIn(folder, 'mine', { sets: ['secret'] })).notes).toEqual(first.notes);
    },
  );
});

test.each([
  [{ 'problem.yaml': `${MODERN}type: submit-answer` }, 'submit-answer is not supported'],
  [{ 'problem.yaml': MODERN, 'static_validator/run': '' }, 'a static validator is not supported'],
  [
    { 'problem.yaml': MODERN, 'data/secret/test_group.yaml': 'static_validation_score: 5' },
    'static_validation_score',
  ],
  [{ 'data/testdata.yaml': 'grading: custom' }, 'one program in graders/'],
  [{ 'problem.yaml': 'problem_format_version: 2031-01' }, '"2031-01" is not supported'],
  [
    { 'problem.yaml': 'name: A\nlimits:\n  memroy: 5' },
    'problem.yaml:3: limits.memroy is not a known key. Did you mean memory?',
  ],
  [{ 'problem.yaml': 'limits: { memory: lots }' }, 'must be a number'],
  [{ 'problem.yaml': 'type: interactve' }, 'Did you mean interactive?'],
  [{ 'problem.yaml': 'validator_flags: float_tolerence 1' }, 'Did you mean float_tolerance?'],
  [{ 'problem.yaml': 'validator_flags: float_tolerance' }, 'must be followed by a number'],
  [
    {
      'problem.yaml': MODERN,
      'data/secret/1.yaml': 'output_validator_args: [float_tolerance, 1, float_absolute_tolerance, 2]',
    },
    'a second time',
  ],
  [{ 'problem.yaml': 'validation: custom' }, 'there is none'],
  [{ 'output_validators/a.py': '' }, 'Add validation: custom'],
  [{ 'data/secret/test_group.yaml': '' }, 'needs problem_format_version'],
  [{ 'data/testdata.yaml': 'grader_flags: median' }, '"median"'],
  [{ 'problem.yaml': MODERN, 'data/secret/test_group.yaml': 'max_score: 5' }, 'type: scoring'],
  [{ 'submissions/submissions.yaml': 'accepted: { permited: [AC] }' }, 'accepted.permited is neither'],
])('%j is refused', async (files, cause) => {
  await expect(read(files)).rejects.toThrow(cause);
});
