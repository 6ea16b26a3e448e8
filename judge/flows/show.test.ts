import { expect, test } from 'vitest';
import { archiveProblem, LIMITS, page } from '../dev/testing/archive.ts';
import { folderWith, judge } from '../dev/testing/cli.ts';
import { showProblem } from './show.ts';

test('shows a problem of the archive with its limits and points, or its analysis', async () => {
  const files = { 'problem_statement/analysis.html': page('It takes $$$O(N^2)$$$.') };
  const folder = folderWith(archiveProblem({ body: `<p>Let $$$x \\le 5$$$.</p>${LIMITS}`, files }));
  const { stdout } = await judge(folder, ['show']);
  expect(stdout).toContain(
    'Echo  (compared with the answer)\n  subtask1  1 test  5 s  1024 MB  3 points\n\nLet x ≤ 5.\n',
  );
  expect(JSON.parse((await judge(folder, ['show', '.', '--analysis', '--json'])).stdout)).toMatchObject({
    text: 'It takes O(N²).',
    sets: [{ name: 'subtask1', points: 3, timeLimitMs: 5000 }],
  });
});

test('shows and lists the problems of a workspace', async () => {
  const root = folderWith({
    'problems/add/statement.md': '\ufeff# Add\r\n\r\nAdd **two** numbers.\r\n',
    'inputs/add/sample.in': '1 2\n',
    'outputs/add/sample.out': '3\n',
    'inputs/add/large.in': '8 9\n',
    'outputs/add/large.out': '17\n',
  });
  const { stdout } = await judge(root, ['show', 'add']);
  expect(stdout).toMatch(/\n\nAdd two numbers.\n\nsample: input\n {2}1 2\n\nsample: answer\n {2}3\n$/);
  expect(JSON.parse((await judge(root, ['list', '--json'])).stdout).problems).toMatchObject([
    { name: 'add', tests: 2 },
  ]);
  await expect(showProblem({ targets: [`${root}/problems/add`], analysis: true })).rejects.toThrow(
    'add has no analysis',
  );
});
