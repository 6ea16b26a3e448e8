import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

// What a user of the release has on disk. The files in the data folder are as the release wrote them.

export const ARCHIVED = 'codejam/2019/round_1a/echo';

const doubling = (change = '') => `awk 'NR > 1 { ${change} print "Case #" NR - 1 ": " 2 * $1 }'\n`;

const WORKSPACE = {
  'problems/double/problem.yaml': `name: Double
source: Practice
url: https://judge.example/double
limits: { time_limit: 20, memory: 256, output: 1, validation_time: 30, validation_memory: 512 }
sets:
  small: { points: 10, generate: { seed: 1, size: 2, args: [plain] } }
  large: { points: 20, limits: { time_limit: 40 } }
tolerance: 1e-6
case_sensitive: true
generator: make.sh
validator: valid.sh
sizes: { min: 1, stress: 3, max: 8 }
cases: _
`,
  'problems/double/statement.md': '# Double\n\nPrint twice the number.\n',
  'problems/double/solution.sh': doubling(),
  'problems/double/make.sh': 'echo $2; seq $2\n',
  'problems/double/valid.sh': 'cat >/dev/null\n',
  'solutions/double/wrong.sh': `# expect: small=AC large=WA\n${doubling('if ($1 == 3) $1 = 0;')}`,
  'inputs/double/small.in': '2\n1\n2\n',
  'outputs/double/small.out': 'Case #1: 2\nCase #2: 4\n',
  'inputs/double/large.in': '3\n1\n3\n5\n',
  'outputs/double/large.out': 'Case #1: 2\nCase #2: 6\nCase #3: 10\n',

  'problems/kata/problem.yaml': 'function: twice\n',
  'problems/kata/solution.js': 'function twice(n) { return 2 * n; }\n',
  'inputs/kata/sample.in': '1\n[4]\n',
  'outputs/kata/sample.out': 'Case #1: 8\n',

  'problems/talk/problem.yaml': 'interactor: { file: ask.sh, convention: kattis, args: [strict] }\n',
  'problems/talk/ask.sh': 'echo 7; read reply; [ "$reply" = 7 ] && exit 42; exit 43\n',
  'problems/talk/solution.sh': 'read number; echo $number\n',
  'inputs/talk/1.in': '7\n',
};

const OTHERS = {
  'loose/1.in': '7\n',
  'loose/1.out': '7\n',
  'unanswered/1.in': '7\n',
  'echo.sh': 'cat\n',
  'echo.mine': 'cat\n',
  'right.sh': doubling(),
  'silent.sh': ':\n',
  'crash.sh': 'echo oops >&2; exit 5\n',
  'spin.sh': 'while :; do :; done\n',
  'flood.sh': 'head -c 3000000 /dev/zero\n',
  'broken.ts': 'const = ;\n',
  'score.sh': 'echo 2.5 > "$3/score.txt"; exit 42\n',
  'mine.txt': 'Case #1: 2\nCase #2: 5\n',
  'package/problem.yaml': 'problem_format_version: 2025-09\nname: Echo\nlimits: { time_limit: 20 }\n',
  'package/data/secret/1.in': '7\n',
  'package/data/secret/1.ans': '7\n',
  [`archive/${ARCHIVED}/problem.yaml`]: 'name: Echo\noutput_validator_flags: float_tolerance 1e-6\n',
  [`archive/${ARCHIVED}/problem_statement/problem.html`]:
    '<h3>Limits</h3><p>Time limit: 5 seconds per test set.<br/>Memory limit: 1GB.</p>',
  [`archive/${ARCHIVED}/data/secret/subtask1/testdata.yaml`]: 'accept_score: 3\n',
  [`archive/${ARCHIVED}/data/secret/subtask1/1.in`]: '7\n',
  [`archive/${ARCHIVED}/data/secret/subtask1/1.ans`]: '7\n',
};

const CONFIG = {
  'config.yaml': `cache_limit: 123
languages:
  mine:
    endings: .mine
    compile: cp {source} {out}/copy
    run: [sh, '{out}/copy']
    debug_flags: -v
    environment: { MINE: 1 }
`,
  'templates/solution.mine': 'cat\n',
};

const SOLVED = {
  version: 1,
  problem: ARCHIVED,
  solution: 'echo.sh',
  solvedAt: '2026-12-25T14:45:40.891Z',
};

const TIMING = {
  version: 1,
  problem: 'loose',
  savedAt: '2026-12-25T14:45:40.672Z',
  machine: 'AMD EPYC × 2, linux',
  clock: 'cpu',
  yardstickMs: 2.679,
  solutions: [
    {
      solution: 'echo.sh',
      tests: [
        {
          name: '1',
          inputSha256: '10159baf262b43a92d95db59dae1f72c645127301661e0a3ce4e38b295a97c58',
          runsMs: [4.183, 4.582, 4.331],
        },
      ],
    },
  ],
};

/** The release names a problem's folder in the data folder after a digest of where the problem lies. */
function dataFiles(home: string): Record<string, string> {
  const mark = (identity: string) => createHash('sha256').update(identity).digest('hex').slice(0, 8);
  const savedTests = [`echo-${mark(ARCHIVED)}`, `package-${mark(join(home, 'package'))}`].flatMap((folder) =>
    ['in', 'out'].map((extension) => [`tests/${folder}/test-1.${extension}`, '8\n']),
  );
  return {
    ...Object.fromEntries(savedTests),
    [`solved/${encodeURIComponent(ARCHIVED)}.json`]: JSON.stringify(SOLVED, null, 2),
    [`timings/loose-${mark(`${join(home, 'loose')}\0loose`)}/before.json`]: JSON.stringify(TIMING),
  };
}

export function writeUserFiles(home: string): void {
  const folders = { '.': OTHERS, workspace: WORKSPACE, config: CONFIG, data: dataFiles(home) };
  for (const [folder, files] of Object.entries(folders)) {
    for (const [name, content] of Object.entries(files)) {
      const path = join(home, folder, name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content);
    }
  }
}
