import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, REPOSITORY } from '../dev/testing/cli.ts';
import { outsideData } from '../dev/testing/outside-data.ts';
import { run } from '../index.ts';

const MAIN = `use Mazer;
open my $in, '<', 'B-large-practice.in' or die $!;
open my $out, '>', 'output.txt' or die $!;
Mazer::solve($in, $out);
print "done in ", time - $^T, " s\\n";
`;

test('a Perl program with a module and named files is accepted on the official inputs', async () => {
  const replay = readFileSync(join(REPOSITORY, 'solutions/always-turn-left/replay.pl'), 'utf8');
  const body = replay.replaceAll('<STDIN>', '<$in>').replaceAll('print ', 'print $out ');
  const program = (solver) =>
    join(
      folderWith({
        'main.pl': MAIN,
        'Mazer.pm': `package Mazer;\nsub solve {\nmy ($in, $out) = @_;\n${solver}}\n1;\n`,
      }),
      'main.pl',
    );
  const twins = [program(body), program(body.replace('(1,  8, 2, 4)', '(1, 4, 2, 8)'))];
  const results = await run({ targets: [outsideData('always-turn-left'), ...twins] });
  expect(results.map(({ tests }) => tests.map(({ verdict }) => verdict).join(' '))).toEqual([
    'AC AC',
    'WA WA',
  ]);
});
