import { basename, join } from 'node:path';
import { isFile } from '../../files/listing.ts';
import { shownPath } from '../../files/places.ts';
import { isFileName, ONLY_STREAMS, statedRule } from '../../model/file-use.ts';
import type { CheckerResult } from '../../model/judging.ts';
import { MB } from '../../model/limits.ts';
import type { PackagedProblem } from '../../model/problem.ts';
import { NO_SCORING } from '../../model/scoring/scoring.ts';
import { plainTask } from '../../model/task.ts';
import type { Test } from '../../model/test.ts';
import { unsupported } from '../refusal.ts';
import { withRecipe } from '../with-recipe.ts';
import { readGraders } from './graders.ts';
import { hasPoints, isWorthNothing, type PlacedTest, pointsRuleOf, scoredGroups } from './points.ts';
import { type OwnTests, type ProblemXml, readProblemXml, type Testset } from './problem-xml.ts';
import { pathIn, readJudging, sourceOf, validatorAt } from './programs.ts';
import { recipeReader } from './recipes.ts';
import { readSolutions } from './solutions.ts';

const MAIN_TESTSET = 'tests';

function refuseUnsupported(path: string, { judging, assets, tags }: ProblemXml): void {
  const odd = [judging['input-file'], judging['output-file']].find((name) => name && !isFileName(name));
  if (odd) throw unsupported(path, `input or output through "${odd}", which is no file's name,`);
  if ((judging['run-count'] ?? '1') !== '1' || tags.tag.some(({ value }) => value === 'run-twice'))
    throw unsupported(path, 'running a solution twice (run-count)');
  if (assets.scorer.length > 0) throw unsupported(path, 'a scorer');
  const type = assets.checker[0]?.type ?? 'testlib';
  if (type !== 'testlib') throw unsupported(path, `a checker of the type ${type}`);
}

/** problem.xml, and what all of its tests share. */
function readPackage(folder: string) {
  const path = join(folder, 'problem.xml');
  const xml = readProblemXml(path);
  refuseUnsupported(path, xml);
  const { assets } = xml;
  const judgingAt = readJudging(folder, xml);
  const validators = [...assets.validator, ...assets.validators.validator].map(({ source, testset }) => ({
    source: sourceOf(folder, source),
    testset,
  }));
  const { 'input-file': input, 'output-file': output } = xml.judging;
  const fileRule = statedRule(input || undefined, output || undefined, ONLY_STREAMS);
  return { folder, xml, judgingAt, validators, fileRule };
}

type Package = ReturnType<typeof readPackage>;

function placeTests({
  name: testset,
  tests: { test: listed },
  'test-count': count = 0,
}: Testset): PlacedTest[] {
  const prefix = testset === MAIN_TESTSET ? '' : `${testset}/`;
  return Array.from({ length: Math.max(count, listed.length) }, (_, index) => {
    const { group, points = 0, sample } = listed[index] ?? {};
    const isSample = sample === 'true';
    const set = group === undefined ? (isSample && !prefix ? 'sample' : testset) : prefix + group;
    return { name: prefix + String(index + 1).padStart(2, '0'), set, testset, group, points };
  });
}

function readTests({ folder, xml, judgingAt, validators, fileRule }: Package, testset: Testset): Test[] {
  const limits = { timeMs: testset['time-limit'], memoryMb: Math.ceil(testset['memory-limit'] / MB) };
  const arePercent = xml.judging['treat-points-from-checker-as-percent'] === 'true';
  const needsAnswer = xml.assets.checker.length > 0;
  const recipeOf = recipeReader(folder, xml);
  return placeTests(testset).map((placed, index) => {
    const input = pathIn(folder, testset['input-path-pattern'], index + 1);
    const answer = pathIn(folder, testset['answer-path-pattern'], index + 1);
    const recipe = recipeOf(testset.tests.test[index] ?? {}, index + 1);
    const files = withRecipe(recipe, { input, answer });
    const lacksAnswer = needsAnswer && files.answer === null && !recipe.solution;
    return {
      name: placed.name,
      set: placed.set,
      ...(lacksAnswer
        ? { input, answer: null, missing: `${shownPath(isFile(input) ? answer : input)} is missing` }
        : files),
      limits,
      task: plainTask(judgingAt(placed, !arePercent && isWorthNothing(testset, placed)), fileRule),
      validators: validators.map(({ source }) => validatorAt(source, input, placed)),
      pointsRule: pointsRuleOf(testset, placed, arePercent),
    };
  });
}

function outcomeOf(verdict: string): CheckerResult['outcome'] {
  if (verdict === 'ok') return 'accepted';
  return verdict === 'crashed' ? 'broken' : 'rejected';
}

/** The tests that the package has for its validator and its checker. */
function knownResults({ folder, xml, judgingAt, validators }: Package, rules: PackagedProblem['newTest']) {
  const ownTests = ({ testset }: { testset: OwnTests }) =>
    testset.flatMap((set) =>
      set.tests.test.map((test, index) => ({
        ...test,
        file: (kind: 'input' | 'output' | 'answer') =>
          pathIn(folder, set[`${kind}-path-pattern`] ?? '', index + 1),
      })),
    );
  const knownInputs = validators.flatMap((validator) =>
    ownTests(validator).map((test) => ({
      input: test.file('input'),
      validators: [validatorAt(validator.source, test.file('input'), test)],
      valid: test.verdict === 'valid',
    })),
  );
  const knownOutputs = xml.assets.checker.flatMap(ownTests).map(({ file, verdict, ...place }) => ({
    test: {
      ...rules,
      task: plainTask(judgingAt(place)),
      name: 'checker',
      set: 'checker',
      input: file('input'),
      answer: file('answer'),
    },
    output: file('output'),
    outcome: outcomeOf(verdict),
  }));
  return { knownInputs, knownOutputs };
}

function inEnglish<Item extends { language?: string }>(items: Item[]): Item | undefined {
  return items.find(({ language }) => language === 'english') ?? items[0];
}

export async function readPolygonProblem(folder: string): Promise<PackagedProblem> {
  const pack = readPackage(folder);
  const { xml, judgingAt, fileRule } = pack;
  const { testset: testsets } = xml.judging;
  const placed = testsets.flatMap(placeTests);
  const tests = testsets.flatMap((testset) => readTests(pack, testset));
  // Pretests repeat some of the tests, and would earn their points twice.
  const scored = testsets.filter((testset) => testset.name !== 'pretests' && hasPoints(testset));
  const groups = scored.flatMap((testset) => scoredGroups(testset, placeTests(testset)));
  const { unchecked, ...solutions } = readSolutions(folder, xml, placed);
  const newTest = {
    limits: tests.at(-1)?.limits ?? {},
    task: plainTask(judgingAt({ testset: MAIN_TESTSET }), fileRule),
    validators: pack.validators.map(({ source }) => validatorAt(source, undefined, {})),
  };
  const statements = xml.statements.statement.filter((statement) => isFile(pathIn(folder, statement.path)));
  const statement = ['text/html', 'application/x-tex']
    .map((wanted) => inEnglish(statements.filter(({ type }) => type === wanted)))
    .find(Boolean);
  const name = xml['short-name'] ?? basename(folder);
  const graders = readGraders(folder, xml);
  const wayOut = 'Download the full package for Linux.';
  return {
    name,
    title: inEnglish(xml.names.name)?.value ?? name,
    format: 'polygon',
    folder,
    tests,
    newTest,
    ...solutions,
    solutionBuild: graders && { graders },
    statement: statement && pathIn(folder, statement.path),
    scoring: groups.length > 0 ? { kind: 'subtasks', subtasks: groups } : NO_SCORING,
    verification: {
      ...knownResults(pack, newTest),
      unchecked,
      // A tag asks for its verdict and for no margin.
      timeMargins: { fast: 1, slow: 1 },
    },
    notes: tests.some(({ missing, toMake }) => missing && !toMake)
      ? [`${name} lacks some of its tests or answers, and cannot make them. ${wayOut}`]
      : [],
  };
}
