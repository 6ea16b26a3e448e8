import { XMLBuilder } from 'fast-xml-parser';
import picocolors from 'picocolors';
import { judgedMs, type SolutionResult, type TestResult } from '../model/result.ts';
import { decidingTests, isFailure, VERDICT_NAMES, type Verdict } from '../model/verdict.ts';
import { clip } from '../model/wording.ts';
import { messageOf } from './advice.ts';
import { escapeControls, escapeLine } from './escape.ts';
import { SIGNATURE } from './signature.ts';
import { detailLines } from './terminal/details.ts';

const PLAIN = picocolors.createColors(false);
const MESSAGE_LENGTH = 300;

type Outcome = 'failure' | 'error' | 'skipped';

interface TestCase {
  name: string;
  verdict: Verdict;
  message: string | null;
  details: string;
  ms: number;
  stderr?: string | undefined;
  output?: string[] | undefined;
}

/** XML has no way to write two of the noncharacters, and Jenkins and GitLab obey an attachment marker. */
function inert(text: string): string {
  return text
    .replaceAll('\ufffe', '\\uFFFE')
    .replaceAll('\uffff', '\\uFFFF')
    .replaceAll('[[ATTACHMENT|', '[[ATTACHMENT\\x7C');
}

const attribute = (text: string) => inert(escapeLine(text));
const content = (text: string) => inert(escapeControls(text));
const seconds = (ms: number) => (ms / 1000).toFixed(3);

function outcomeOf(verdict: Verdict): Outcome | null {
  if (verdict === 'AC') return null;
  return verdict === 'SK' ? 'skipped' : verdict === 'JE' ? 'error' : 'failure';
}

function fromTest(test: TestResult): TestCase {
  const details = detailLines(test, PLAIN, false).join('\n');
  return { ...test, details, ms: judgedMs(test) };
}

function asSkipped(test: TestResult): TestResult {
  return { ...test, verdict: 'SK', message: `${VERDICT_NAMES[test.verdict]}, which the problem ignores` };
}

function errorCase(name: string, message: string): TestCase {
  return { name, verdict: 'JE', message, details: message, ms: 0 };
}

/** Skipped tests alone would pass in CI, so a solution that never ran or got no verdict has a case that fails. */
function casesOf({ verdict, build, tests, ...told }: SolutionResult): TestCase[] {
  const message = messageOf(told);
  const deciding = new Set(decidingTests(tests));
  const cases = tests.map((test) =>
    fromTest(deciding.has(test) || !isFailure(test.verdict) ? test : asSkipped(test)),
  );
  if (verdict === 'SK') {
    const skipped = tests.find((test) => test.verdict === 'SK');
    return [...cases, errorCase('verdict', `${skipped?.name} was not judged: ${skipped?.message}`)];
  }
  if (message === null) return cases;
  return [{ name: 'build', verdict, message, details: message, ms: build?.wallMs ?? 0 }, ...cases];
}

function caseElement({ name, verdict, message, details, ms, stderr, output }: TestCase, suite: string) {
  const outcome = outcomeOf(verdict);
  const headline = clip(message?.split('\n')[0] ?? '', MESSAGE_LENGTH);
  const report = {
    '@message': attribute(VERDICT_NAMES[verdict] + (headline && `: ${headline}`)),
    '@type': outcome === 'skipped' ? undefined : verdict,
    '#text': content(details),
  };
  return {
    '@name': attribute(name),
    '@classname': attribute(suite),
    '@time': seconds(ms),
    ...(outcome && { [outcome]: report }),
    'system-out': output && content(output.join('\n')),
    'system-err': stderr && content(stderr),
  };
}

function totals(cases: TestCase[]) {
  const count = (outcome: Outcome) => cases.filter(({ verdict }) => outcomeOf(verdict) === outcome).length;
  return {
    '@tests': cases.length,
    '@failures': count('failure'),
    '@errors': count('error'),
    '@skipped': count('skipped'),
    '@time': seconds(cases.reduce((sum, { ms }) => sum + ms, 0)),
  };
}

/** A suite for each solution of each problem, and a case for each test. */
export function junitReport(results: SolutionResult[], cutShort?: string): string {
  const suites = results.map((result) => ({
    name: `${result.problem}: ${result.solution}`,
    cases: casesOf(result),
  }));
  if (cutShort !== undefined) suites.push({ name: 'judge run', cases: [errorCase('run', cutShort)] });
  const testsuites = {
    '@name': 'jamjudge',
    ...totals(suites.flatMap(({ cases }) => cases)),
    testsuite: suites.map(({ name, cases }) => ({
      '@name': attribute(name),
      ...totals(cases),
      testcase: cases.map((testCase) => caseElement(testCase, name)),
    })),
  };
  const builder = new XMLBuilder({
    ignoreAttributes: false,
    attributeNamePrefix: '@',
    suppressBooleanAttributes: false,
    suppressEmptyNode: true,
    format: true,
  });
  return `<?xml version="1.0" encoding="UTF-8"?>\n${SIGNATURE}\n${builder.build({ testsuites })}`;
}
