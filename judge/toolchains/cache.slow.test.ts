import { cpSync, readFileSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { folderWith, judge, judgeRun, writeFiles } from '../dev/testing/cli.ts';
import { SUM_TEST } from '../dev/testing/programs.ts';
import { lacks } from '../dev/testing/toolchains.ts';
import { filesBelow, listFolder } from '../files/listing.ts';

const PRINT_THREE = '#include <stdio.h>\nint main() { puts("3"); }';
const isJudgesOwn = (build: string) => /^(supervisor|tracer)/.test(build);

/** A cache of the test's own, with the supervisor and the tracer already in it. */
function withOwnCache(files: Record<string, string>) {
  const folder = folderWith({ ...SUM_TEST, ...files });
  const cache = join(folder, 'cache');
  const shared = join(process.env.JUDGE_CACHE, 'builds');
  for (const name of listFolder(shared).folders.filter(isJudgesOwn)) {
    cpSync(join(shared, name), join(cache, 'builds', name), { recursive: true, preserveTimestamps: true });
  }
  const options = { env: { JUDGE_CACHE: cache, JUDGE_CONFIG: folder } };
  const builds = () => listFolder(join(cache, 'builds')).folders.filter((name) => !isJudgesOwn(name));
  return { folder, cache, options, builds, run: (...args: string[]) => judgeRun(folder, args, options) };
}

for (const [language, main, source, part, text] of [
  [
    'c',
    'a.c',
    '#include <stdio.h>\n#include "my lib/n$.h"\nint main() { printf("%d", N); }',
    'my lib/n$.h',
    '#define N 3',
  ],
  ['typescript', 'a.ts', "import { n } from './n.ts'; console.log(n);", 'n.ts', 'export const n = 3;'],
  ['rust', 'a.rs', 'mod n; fn main() { println!("{}", n::N); }', 'n.rs', 'pub const N: i32 = 3;'],
]) {
  test
    .skipIf(await lacks(language))
    .concurrent(`${language} is built once, and again when what it includes changes`, async () => {
      const folder = folderWith({ ...SUM_TEST, [main]: source, [part]: text });
      expect((await judgeRun(folder, [main])).result).toMatchObject({
        verdict: 'AC',
        buildMs: expect.any(Number),
      });
      expect((await judgeRun(folder, [main])).result).toMatchObject({ verdict: 'AC', buildMs: null });
      writeFiles(folder, { [part]: text.replace(/\b3\b/, '4') });
      expect((await judgeRun(folder, [main])).result.verdict).toBe('WA');
    });
}

test
  .skipIf(await lacks('cpp'))
  .concurrent('bits/stdc++.h is compiled once, and may be included twice', async () => {
    const main = '#include <bits/stdc++.h>\nint main() { std::cout << std::gcd(3, 6); }';
    const plain = ['a.cpp', 'b.cpp', 'c.cpp', 'd.cpp'];
    const files = Object.fromEntries(plain.map((name) => [name, `${main} // ${name}`]));
    const { run, builds } = withOwnCache({ ...files, 'twice.cpp': `#include <bits/stdc++.h>\n${main}` });
    expect((await run(...plain)).exitCode).toBe(0);
    const headers = () => builds().filter((name) => name.startsWith('header'));
    await vi.waitFor(() => expect(headers()).toHaveLength(1), { timeout: 90_000 });
    expect((await run('twice.cpp')).result.verdict).toBe('AC');
    expect(headers()).toHaveLength(1);
  });

test.concurrent('a bundle follows a link that comes to point elsewhere, and finds files beside its source', async () => {
  const source =
    "const { readFileSync: read } = require('fs'); read(0); console.log(require('./n.js') + Number(read(__dirname + '/one.txt')))";
  const folder = folderWith({
    ...SUM_TEST,
    'a.js': source,
    'one.txt': '1',
    'v1.js': 'module.exports = 2',
    'v2.js': 'module.exports = 5',
  });
  for (const [target, verdict] of [
    ['v1.js', 'AC'],
    ['v2.js', 'WA'],
  ]) {
    rmSync(join(folder, 'n.js'), { force: true });
    symlinkSync(target, join(folder, 'n.js'));
    expect((await judgeRun(folder, ['a.js'])).result.verdict).toBe(verdict);
  }
});

describe.skipIf(await lacks('c')).concurrent('the cache', () => {
  test.for([
    [
      'a header of any of several sources changes',
      'p',
      {
        'p/f.c': '#include "../n.h"\nint n = N;',
        'p/main.c': '#include <stdio.h>\nextern int n; int main() { printf("%d", n); }',
        'n.h': '#define N 3',
      },
    ],
    [
      'a header that was looked for appears',
      'a.c',
      {
        'a.c':
          '#include <stdio.h>\n#if __has_include("n.h")\n#include "n.h"\n#else\n#define N 3\n#endif\nint main() { printf("%d", N); }',
      },
    ],
  ])('builds again when %s', async ([, program, files]) => {
    const folder = folderWith({ ...SUM_TEST, ...files });
    expect((await judgeRun(folder, ['.', program])).result.verdict).toBe('AC');
    expect((await judgeRun(folder, ['.', program])).result.buildMs).toBeNull();
    writeFiles(folder, { 'n.h': '#define N 4' });
    expect((await judgeRun(folder, ['.', program])).result.verdict).toBe('WA');
  });

  test.for(['a.c', 'n.h'])('does not keep a build during which %s was saved', async (name) => {
    const { folder, run } = withOwnCache({
      'a.c': '#include "n.h"',
      'n.h': PRINT_THREE,
      wrong: 'int main() {}',
    });
    writeFiles(folder, {
      'config.yaml': `languages: { c: { compile: "${folder}/gcc {sources} -o {out}/main" } }`,
      gcc: `#!/bin/sh\ngcc "$@" && cd ${folder} && if [ -f wrong ]; then mv wrong ${name}; fi`,
    });
    expect((await run('a.c')).result.verdict).toBe('AC');
    expect((await run('a.c')).result.verdict).toBe('WA');
  });

  test('is shared by judges that build the same source at once', async () => {
    const { run, builds, cache } = withOwnCache({ 'a.c': PRINT_THREE });
    const runs = await Promise.all([run('a.c'), run('a.c'), run('a.c')]);
    expect(runs.map(({ result }) => result.verdict)).toEqual(['AC', 'AC', 'AC']);
    expect(builds()).toHaveLength(1);
    expect(filesBelow(cache).filter((name) => name.includes('.tmp'))).toEqual([]);
  });

  test('recovers when every file in it is damaged', async () => {
    const { run, cache } = withOwnCache({ 'a.c': `#include "n.h"\n${PRINT_THREE}`, 'n.h': '' });
    await run('a.c');
    for (const name of filesBelow(cache).filter((file) => !file.endsWith('.seal'))) {
      writeFileSync(join(cache, name), readFileSync(join(cache, name)).fill(0x55, 40));
    }
    expect(await run('a.c')).toMatchObject({
      stderr: '',
      result: { verdict: 'AC', buildMs: expect.any(Number) },
    });
  });

  test('that cannot be written is named, with the way out', async () => {
    const folder = folderWith({ ...SUM_TEST, 'a.c': PRINT_THREE, blocked: '' });
    const { exitCode, error } = await judgeRun(folder, ['a.c'], {
      env: { JUDGE_CACHE: join(folder, 'blocked') },
    });
    expect([exitCode, error]).toEqual([
      3,
      expect.stringMatching(/Cannot write to the cache .*blocked.*\n.*JUDGE_CACHE/),
    ]);
  });

  test('drops what was used longest ago when it is over its limit', async () => {
    const { folder, cache, options, run, builds } = withOwnCache({ 'a.c': PRINT_THREE, 'b.c': PRINT_THREE });
    await run('a.c');
    const [old] = builds();
    utimesSync(join(cache, 'builds', old, '.seal'), 1, 1);
    writeFiles(folder, { 'config.yaml': 'cache_limit: 0.01' });
    await run('b.c');
    expect(builds()).toHaveLength(1);
    expect(builds()).not.toContain(old);

    writeFiles(cache, { 'notes.txt': 'mine' });
    expect((await judge(folder, ['cache', 'clear'], options)).stdout).toMatch(/builds +0\.0 MB/);
    expect(builds()).toEqual([]);
    expect(readFileSync(join(cache, 'notes.txt'), 'utf8')).toBe('mine');
  });
});
