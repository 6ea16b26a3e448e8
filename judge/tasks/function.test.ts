import { expect, test } from 'vitest';
import { folderWith, judge, judgeRun } from '../dev/testing/cli.ts';
import { lacks } from '../dev/testing/toolchains.ts';

const KATA = {
  'problem.yaml': 'function: sumPairs',
  '1.in': '3\n[[1, 2], 10]\n[[], 0]\n[[5], 1]\n',
  '1.out': 'Case #1: [11, 12]\nCase #2: []\nCase #3: [6]\n',
};

/** Each prints for debugging, and throws on an empty list. */
const PASTED = [
  [
    'javascript',
    'a.js',
    'function sumPairs(list, add) { console.log("Case #9: x"); if (!list.length) throw new Error("empty"); total = list.map((n) => n + add); return total; }',
  ],
  [
    'typescript',
    'a.ts',
    'export const sumPairs = (list: number[], add: number) => { console.log(1); if (!list.length) throw new Error("empty"); return list.map((n) => n + add); };',
  ],
  [
    'python',
    'a.py',
    'def sum_pairs(items, add):\n    print("Case #9: x")\n    if not items: raise ValueError("empty")\n    return tuple(n + add for n in items)\nif __name__ == "__main__": exit(1)',
  ],
  [
    'ruby',
    'a.rb',
    'def sum_pairs(list, add)\n  puts "Case #9: x"\n  raise "empty" if list.empty?\n  list.map { |n| n + add }\nend',
  ],
];

for (const [language, file, source] of PASTED) {
  test
    .skipIf(await lacks(language))
    .concurrent(`a pasted ${language} function is called for each case`, async () => {
      const folder = folderWith({
        ...KATA,
        [file]: source,
        '2.in': Buffer.from('\ufeff1\r\n\r\n[[1], 1] \r\n', 'utf16le'),
        '2.out': 'Case #1: [2]',
      });
      const { result } = await judgeRun(folder, [file]);
      expect(result.tests).toMatchObject([
        {
          verdict: 'WA',
          message: expect.stringMatching(/^Case #2: \w*Error: empty$/),
          cases: { total: 3, failed: [2] },
        },
        { verdict: 'AC' },
      ]);
      expect(result.tests[0].callMs).toHaveLength(3);
    });
}

test.concurrent('a solution without the function is told so', async () => {
  const { test: ran } = await judgeRun(folderWith({ ...KATA, 'a.js': 'function other() {}' }), ['a.js']);
  expect(ran).toMatchObject({ verdict: 'RE', stderr: 'The solution defines no function sumPairs.\n' });
});

test.concurrent('a language without a driver is refused by name', async () => {
  const { stderr, exitCode } = await judge(folderWith({ ...KATA, 'a.sh': '' }), ['run', 'a.sh']);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('JavaScript, TypeScript, Python or Ruby')]);
});
