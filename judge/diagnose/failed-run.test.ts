import { describe, expect, test } from 'vitest';
import { folderWith, judge } from '../dev/testing/cli.ts';
import { SUM_TEST } from '../dev/testing/programs.ts';
import { lacks } from '../dev/testing/toolchains.ts';

describe.skipIf(await lacks('python')).concurrent('the trace of a thread that crashed', () => {
  test.for([
    ['pass', 'WA'],
    ['print(3)', 'AC'],
  ])('is shown after `%s`, as %s, whatever came before it on stderr', async ([body, verdict]) => {
    const source = `import sys, threading
def main():
    ${body}
    print("noise\\n" * 3000, file=sys.stderr)
    [][1]
threading.stack_size(1 << 26)
threading.Thread(target=main).start()`;
    const { stdout } = await judge(folderWith({ ...SUM_TEST, 'a.py': source }), ['run', 'a.py']);
    expect(stdout).toMatch(new RegExp(`Exception in thread[^]*a.py", line 5[^]*IndexError[^]*\n${verdict} `));
    expect(stdout).not.toContain('noise');
  });
});
