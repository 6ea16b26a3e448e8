import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { folderWith } from '../dev/testing/cli.ts';
import { refusal } from '../dev/testing/refusal.ts';
import { createFile, replaceFile } from './atomic.ts';

test('a new file never replaces one that is there', () => {
  const folder = folderWith({ mine: 'kept' });
  expect(() => createFile(join(folder, 'mine'), 'other')).toThrow(refusal('mine'));
  expect([readdirSync(folder), readFileSync(join(folder, 'mine'), 'utf8')]).toEqual([['mine'], 'kept']);
});

test('SIGKILL in mid-save loses nothing, and the next save removes the draft', async () => {
  const folder = folderWith({ saved: 'before' });
  const contents = `import { replaceFile } from './atomic.ts';
    function* chunks() { yield Buffer.from('half'); process.kill(process.pid, 'SIGKILL'); }
    replaceFile('saved', { chunks: chunks() });`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    bundle: true,
    platform: 'node',
    write: false,
  });
  const { signal } = await execa(process.execPath, {
    cwd: folder,
    input: outputFiles[0].text,
    reject: false,
  });
  expect([signal, readFileSync(join(folder, 'saved'), 'utf8'), readdirSync(folder).length]).toEqual([
    'SIGKILL',
    'before',
    2,
  ]);
  replaceFile(join(folder, 'saved'), 'after');
  expect(readdirSync(folder)).toEqual(['saved']);
});
