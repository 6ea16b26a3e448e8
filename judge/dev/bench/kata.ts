import { createRequire } from 'node:module';
import { type Ratio, timeInTurn } from './ratio.ts';
import { JUDGE, onWorkbench, timeRatio } from './workbench.ts';

// A kata of 100 tests, judged and run by Mocha's own command.

const resolvePackage = createRequire(import.meta.url).resolve;
const SOLUTION = 'function double(n) {\n  return 2 * n;\n}\n';
const TESTS = `const { assert } = require('chai');
describe('double', () => {
  for (let n = 0; n < 100; n++) it('doubles ' + n, () => assert.strictEqual(double(n), n + n));
});
`;

export function measure(): Promise<Ratio[]> {
  return onWorkbench(async (bench) => {
    const joined = SOLUTION + TESTS.replace("'chai'", JSON.stringify(resolvePackage('chai')));
    bench.write({ 'joined.js': joined, 'tests.js': TESTS });
    const judge = (solution: string) => bench.run([...JUDGE, 'run', solution, '--tests', 'tests.js']);
    let edits = 0;
    const { mocha, edited } = await timeInTurn(
      {
        mocha: () => bench.run([process.execPath, resolvePackage('mocha/bin/mocha.js'), 'joined.js']),
        edited() {
          bench.write({ 'edited.js': `${SOLUTION}// ${edits++}\n` });
          judge('edited.js');
        },
      },
      21,
    );
    return [
      {
        work: 'edit a Mocha kata, get the verdict',
        baseline: 'mocha',
        ...timeRatio(edited, mocha),
        required: { atMost: 1 },
      },
    ];
  });
}
