import type { Entry, Explaining, FaultyEntry } from '../../engine/entry.ts';
import { judgeAll } from '../../engine/judge-all.ts';
import { Packer } from '../../engine/packing/pack.ts';
import { prepareProblem } from '../../engine/prepare-problem.ts';
import { type Session, type SessionOptions, withSession } from '../../engine/session.ts';
import { storedRunner } from '../../engine/store/stored-runner.ts';
import { thisMachine } from '../../engine/store/this-machine.ts';
import { fullPath } from '../../files/places.ts';
import { readEarlierGrading } from '../../formats/earlier-grading.ts';
import { locateProblem } from '../../formats/locate.ts';
import { UnavailableError, UsageError } from '../../model/errors.ts';
import type { Listener } from '../../model/events.ts';
import { openTestsOf } from '../../model/feedback.ts';
import type { Overrides } from '../../model/options.ts';
import type { Problem } from '../../model/problem.ts';
import { tellNotes } from '../../model/problem.ts';
import { folded, type Roster } from '../../model/roster.ts';
import { testsOutsideSets } from '../../model/scoring/scoring.ts';
import {
  changesOf,
  type GradeEvent,
  type Grading,
  gradedProblem,
  standingsOf,
} from '../../model/standings.ts';
import { NoSandbox } from '../../process/sandbox/set-up.ts';
import { applyOverrides } from '../targets/overrides.ts';
import { problemWord } from '../targets/problem-word.ts';
import { demandTests } from '../targets/targets.ts';
import { entryOf, submissionResult } from './entries.ts';
import { withLanguage } from './language.ts';
import { demandSubmissions, findSubmissions, type Submission } from './submissions.ts';

export interface GradeRequest extends Omit<SessionOptions, 'sandbox'>, Overrides {
  /** As they are named to `judge run`. */
  problems: string[];
  /** A folder or a zip file. */
  submissions: string;
  /** A CSV file that lists the class. */
  roster?: string;
  /** The sets and tests, besides the samples, whose data a student's page may show, or `all`. */
  reveal?: string[];
  /** Runs the submissions outside the sandbox. */
  trust?: boolean;
  /** Runs also what has a stored result. */
  fresh?: boolean;
  /** The JSON document of an earlier grading. */
  against?: string;
  /** A row of the language table, for the submissions that it can build. */
  language?: string;
  /** The address of a Redis, whose workers then run the jobs. */
  queue?: string;
}

const DETAILED_FAILURES = 3;

async function readProblems(request: GradeRequest): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const word of request.problems) {
    const problem = await locateProblem(word);
    if (!problem) throw new UsageError(`${word} is not a problem. Name the problem's folder.`);
    demandTests(problem);
    if (problems.some(({ name }) => folded(name) === folded(problem.name)))
      throw new UsageError(
        `Two problems are named ${problem.name}, so their submissions cannot be told apart.`,
      );
    const graded = applyOverrides(problem, request);
    const outside = testsOutsideSets(graded.scoring);
    if (outside) throw new UsageError(`${problem.name} cannot be graded. ${outside}`);
    problems.push(graded);
  }
  if (problems.length === 0) throw new UsageError('Name the problems to grade.');
  return problems;
}

/** A submission's first failure is explained. The command that repeats it confines the submission as `grade` does. */
function explaining(problem: Problem, solution: string, request: GradeRequest): Explaining {
  const {
    problems,
    submissions,
    roster,
    reveal,
    trust,
    fresh,
    against,
    queue,
    jobs,
    signal,
    sets,
    language,
    ...options
  } = request;
  return {
    command: { problem: problemWord(problem), solution, options: { ...options, sandbox: !trust } },
    namesTest: true,
    most: 1,
  };
}

async function judgeSubmissions(
  session: Session,
  given: Problem[],
  roster: Roster | undefined,
  request: GradeRequest,
  emit: Listener<GradeEvent>,
) {
  const { queue, fresh } = request;
  const { submissions, ...handedIn } = await findSubmissions(session, request.submissions, given, roster);
  const found: ((Entry | FaultyEntry) & { submission: Submission })[] = [];
  for (const stated of given) {
    tellNotes(stated, emit);
    const problem = await prepareProblem(session, stated, request.trust ? 'trusted' : 'confined');
    for (const submission of submissions.filter((one) => one.problem === problem.name)) {
      const entry = entryOf(submission, problem);
      const explain = explaining(problem, entry.solution.name, request);
      found.push({ ...entry, explain, submission });
    }
  }
  const entries = withLanguage(found, request.language, session.languages);
  const packer = new Packer(session);
  const open = async (rows: Set<string>) =>
    queue === undefined
      ? thisMachine(session, packer, rows)
      : (await import('../../engine/queue/queue-runner.ts')).queueRunner(session, packer, queue, rows);
  const runner = await storedRunner(session, packer, entries, { open, fresh, emit });
  try {
    // A revealed test may come after any number of secret failures.
    const detailedFailures = request.reveal?.length ? Infinity : DETAILED_FAILURES;
    const judged = await judgeAll(session, entries, runner, { emit, detailedFailures });
    const results = judged.flatMap((result, at) =>
      entries[at] ? submissionResult(entries[at].submission, result) : [],
    );
    return { results, jobs: runner.jobs, ...handedIn };
  } finally {
    await runner.close();
  }
}

/** Judges every author's submissions, and ranks the authors: `judge grade`. */
export async function grade(request: GradeRequest, emit: Listener<GradeEvent> = () => {}): Promise<Grading> {
  const { queue, trust, against } = request;
  if (queue !== undefined && trust)
    throw new UsageError('Workers always confine submissions, so they cannot be trusted there.');
  const given = await readProblems(request);
  demandSubmissions(request.submissions);
  const openTests = openTestsOf(given, request.reveal ?? []);
  const roster =
    request.roster === undefined
      ? undefined
      : (await import('../../formats/submissions/roster.ts')).readRoster(fullPath(request.roster));
  const earlier = against === undefined ? undefined : readEarlierGrading(fullPath(against));
  // With a queue, only a package's own programs run here, to make its tests and to find its time limit.
  const lacksLimit = ({ timeLimitRule, tests }: Problem) =>
    timeLimitRule && tests.some(({ limits }) => limits.timeMs === undefined);
  const lacksTests = ({ tests }: Problem) => tests.some(({ toMake }) => toMake);
  const sandbox = queue === undefined ? !trust : given.some(lacksLimit) || given.some(lacksTests);

  const { results, jobs, strays, authors, platform } = await withSession(
    { ...request, sandbox },
    emit,
    (session) => judgeSubmissions(session, given, roster, request, emit),
  ).catch((error) => {
    if (!(error instanceof NoSandbox)) throw error;
    throw new UnavailableError(error.message, {
      kind:
        queue === undefined ? 'trust-submissions' : given.some(lacksTests) ? 'grade-here' : 'set-time-limit',
    });
  });
  const problems = given.map((problem, at) => gradedProblem(problem, openTests[at] ?? [], results));
  const changes = earlier && changesOf(earlier, problems, results);
  const platforms = { submissions: platform, roster: roster?.platform ?? null };
  return {
    problems,
    results,
    standings: standingsOf(problems, results, authors),
    strays,
    platforms,
    changes,
    jobs,
  };
}
