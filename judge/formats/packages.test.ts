import { expect, test } from 'vitest';
import { archiveProblem } from '../dev/testing/archive.ts';
import { folderWith } from '../dev/testing/cli.ts';
import { echoTests } from '../dev/testing/packages.ts';
import { packageFormatOf } from './packages.ts';

const HTML = { 'problem_statement/problem.html': '<p>Echo.</p>', 'problem.yaml': 'name: Echo\n' };
const SUBTASKS = { ...HTML, ...echoTests({ 'secret/subtask1/1': 'a' }) };

test.each([
  ['kattis', 'tests that lie in data/secret', { ...HTML, ...echoTests({ 'secret/1': 'a' }) }],
  ['kattis', 'groups of another name', { ...HTML, ...echoTests({ 'secret/easy/1': 'a' }) }],
  ['kattis', 'submissions', { ...SUBTASKS, 'submissions/accepted/a.py': '' }],
  ['kattis', 'limits', { ...SUBTASKS, 'problem.yaml': 'limits: { memory: 64 }' }],
  ['codejam', 'nothing but what the archive has', archiveProblem({})],
  [
    'codejam',
    "Google's name and a user's submissions",
    archiveProblem({ files: { 'problem.yaml': 'author: Google\r\n', 'submissions/a.py': '' } }),
  ],
])('a statement in HTML is read as %s beside %s', async (format, _, files) => {
  const folder = folderWith(files);
  const statement = expect.stringContaining('problem.html');
  expect(await packageFormatOf(folder).read(folder)).toMatchObject({ format, statement });
});
