import { describe, expect, test } from 'vitest';
import { talkToAdder } from '../dev/testing/interactions.ts';
import { sh } from '../dev/testing/packages.ts';
import { lacksSandbox } from '../dev/testing/sandbox.ts';
import { lacks } from '../dev/testing/toolchains.ts';

describe
  .skipIf(process.platform !== 'linux' || (await lacks('c', 'python')))
  .concurrent('in an interaction', async () => {
    test.for([
      { name: 'directly', flags: [] },
      { name: 'with a transcript', flags: ['--transcript'] },
      { name: 'in the sandbox', flags: ['--sandbox'], skip: await lacksSandbox() },
    ])('a missing flush is found long before the limit, $name', async ({ flags, skip }, context) => {
      context.skip(skip === true);
      const files = {
        'a.py': 'import os\nos.read(0, 9)\nos.read(0, 9)',
        'a.js': "process.stdin.on('data', () => {})",
        'pipeline.sh': 'cat | sed s/.*/3/',
      };
      expect(await talkToAdder(files, flags)).toEqual({
        'a.py': 'flush',
        'a.js': 'flush',
        'pipeline.sh': 'flush',
      });
    });

    test('one that reads while it has a reply on its way is waited for', async () => {
      const files = {
        'timer.py':
          'import sys, threading\nthreading.Timer(1.2, lambda: print(3, flush=True)).start()\nsys.stdin.read()',
        'timer.js': "setTimeout(() => console.log(3), 1200); process.stdin.on('data', () => {})",
        'child.sh': sh('(sleep 1.2; echo 3) & cat >/dev/null'),
      };
      expect(await talkToAdder(files)).toEqual({ 'timer.py': 'AC', 'timer.js': 'AC', 'child.sh': 'AC' });
    });
  });
