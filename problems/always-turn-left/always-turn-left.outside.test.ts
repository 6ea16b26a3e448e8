import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { outsideData } from '../../judge/dev/testing/outside-data.ts';
import { Program } from '../_kit/testing.ts';

const solution = new Program('problems/always-turn-left/solution.ts');
const validator = new Program('problems/always-turn-left/validator.ts');
afterAll(() => {
  solution.dispose();
  validator.dispose();
});

test.each(['small', 'large'])('the official %s input is valid and gets the known answers', (set) => {
  const read = (ending) =>
    readFileSync(outsideData('always-turn-left', `B-${set}-practice.${ending}`), 'utf8');
  expect(validator.run(read('in'), set)).toMatchObject({ status: 0, stderr: '' });
  expect(solution.run(read('in')).stdout).toBe(read('out').replaceAll(' \n', '\n'));
});
