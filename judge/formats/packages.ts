import { join } from 'node:path';
import { isFile, isFolder, listFolder } from '../files/listing.ts';
import { headOf, knownBy, type PackageFormat, showsSign } from './package-format.ts';
import { unreadFormat } from './unread-format.ts';

/** Other tools use the name problem.xml too. */
const POLYGON_TAG = /<problem\b[^>]*short-name|<judging\b/;

const KATTIS_FOLDERS = [
  'submissions',
  'input_validators',
  'input_format_validators',
  'output_validator',
  'include',
];
/** A key at the top of problem.yaml that no problem of the archive has. */
const KATTIS_KEY = /^(?!(author|source|name|type|validation|grading|output_validator_flags)\b)\w+\s*:/m;

/** A Kattis package may have a statement in HTML too, so one that Google did not sign must have nothing else. */
function isArchiveProblem(folder: string): boolean {
  if (!isFile(join(folder, 'problem_statement', 'problem.html'))) return false;
  const settings = headOf(join(folder, 'problem.yaml'));
  if (/^author: Google\s*$/m.test(settings)) return !/^problem_format_version\b/m.test(settings);
  const secret = listFolder(join(folder, 'data', 'secret'));
  return !(
    KATTIS_KEY.test(settings) ||
    KATTIS_FOLDERS.some((name) => isFolder(join(folder, name))) ||
    listFolder(join(folder, 'problem_statement')).files.some((file) => file.endsWith('.tex')) ||
    secret.files.some((file) => file.endsWith('.in')) ||
    secret.folders.some((name) => !/^subtask\d+$/.test(name))
  );
}

const CMS_KEY =
  /^["']?(time_?limit|timeout|mem(ory)?_?limit|n_input|nome_breve|score_type|token_mode|infile)["']?\s*:/m;
const HYDRO_KEY =
  /^(time\s*:\s*["']?[\d.]+\s*m?s|(subtasks|checker_type|time_limit_rate)\s*:|type\s*:\s*(interactive|submit_answer|objective)\b|cases\s*:\s*-\s*input\b|memory\s*:\s*\d+[km]b?\s*$)/m;
const TPS_KEY = /"((time|memory)_limit|has_(checker|grader|manager)|task_type)"\s*:/;
const SINOL_KEY = /^(time_limits?|memory_limits|override_limits|sinol_\w+)\s*:|^scores\s*:\s*\{?\s*\d/m;
const DMOJ_KEY = /^((pretest_)?test_cases|custom_judge|signature_grader)\s*:|^archive\s*:.*\.zip/m;

const readCms = async (folder: string) => (await import('./cms/read.ts')).readCmsTask(folder);

/** The first that matches wins: Google's archive looks like Kattis's format, and is not. */
const FORMATS: PackageFormat[] = [
  {
    matches: (folder) => showsSign(join(folder, 'problem.xml'), POLYGON_TAG),
    read: async (folder) => (await import('./polygon/read.ts')).readPolygonProblem(folder),
  },
  {
    matches: isArchiveProblem,
    read: async (folder) => (await import('../archive/read.ts')).readArchiveProblem(folder),
  },
  {
    matches: (folder) =>
      isFolder(join(folder, 'data', 'secret')) ||
      (isFile(join(folder, 'problem.yaml')) &&
        ['data/sample', 'problem_statement', 'statement', 'submissions'].some((name) =>
          isFolder(join(folder, name)),
        )),
    read: async (folder) => (await import('./kattis/read.ts')).readKattisProblem(folder),
  },
  knownBy('info.toml', /^\s*timelimit\s*=/m, async (folder) =>
    (await import('./library-checker/read.ts')).readLibraryCheckerProblem(folder),
  ),
  unreadFormat('a task-maker task in TOML', 'task.toml', /^time_limit\s*=/m),
  knownBy('task.yaml', CMS_KEY, readCms),
  knownBy('task.yaml.orig', CMS_KEY, readCms),
  unreadFormat('a Terry task', 'task.yaml', /^max_score\s*:/m),
  knownBy('problem.json', TPS_KEY, async (folder) => (await import('./tps/read.ts')).readTpsTask(folder)),
  knownBy('config.yml', SINOL_KEY, async (folder) =>
    (await import('./sinol/read.ts')).readSinolPackage(folder),
  ),
  unreadFormat(
    'a Luogu problem',
    'config.yml',
    /^\S+\.in\s*:\s*(timeLimit|memoryLimit|score|subtaskId)\s*:/m,
  ),
  ...['config.yaml', 'testdata/config.yaml'].map((file) =>
    knownBy(file, HYDRO_KEY, async (folder) =>
      (await import('./hydro/read.ts')).readHydroProblem(folder, file),
    ),
  ),
  knownBy('init.yml', DMOJ_KEY, async (folder) => (await import('./dmoj/read.ts')).readDmojProblem(folder)),
  unreadFormat('a SYZOJ problem', 'data.yml', /^(subtasks|specialJudge|inputFile)\s*:/m),
  unreadFormat('a UOJ problem', 'problem.conf', /^(n_tests|use_builtin_judger)\s/m),
  unreadFormat('a DOMjudge problem without data/secret', 'domjudge-problem.ini', /^\s*timelimit\s*=/m),
];

export function packageFormatOf(folder: string): PackageFormat | undefined {
  return FORMATS.find((format) => format.matches(folder));
}
