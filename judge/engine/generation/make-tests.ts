import { basename } from 'node:path';
import { trimCacheIfDue } from '../../files/cache-size.ts';
import { hashOfFile } from '../../files/hash.ts';
import { shownPath } from '../../files/places.ts';
import { readText } from '../../files/text.ts';
import { UnavailableError } from '../../model/errors.ts';
import type { Problem } from '../../model/problem.ts';
import type { Test } from '../../model/test.ts';
import type { TestPart, TestRecipe } from '../../model/test-recipe.ts';
import { clip, shellLine } from '../../model/wording.ts';
import type { Session } from '../session.ts';
import { RecipeFailure } from './generator-run.ts';
import { TestMaker } from './test-maker.ts';
import { withTestsNamed } from './unnamed-tests.ts';

function describeRecipe({ statedIn, generator }: TestRecipe): string {
  const call = generator && clip(shellLine([basename(generator.source.path), ...generator.args]), 200);
  return `${call ? `${call} in ` : ''}${shownPath(statedIn)}`;
}

interface Making {
  maker: TestMaker;
  onStep(): void;
  /** An input that was there already is validated too, before it gets an answer. */
  validatesAll?: boolean;
}

async function follow(
  given: Test,
  recipe: TestRecipe,
  { maker, onStep, validatesAll }: Making,
): Promise<Test> {
  const { toMake = [], missing, ...test } = given;
  if (recipe.generator && toMake.includes('input')) {
    const { input, answer = test.answer } = await maker.generate(recipe.generator);
    Object.assign(test, { input, answer });
    onStep();
  }
  if (validatesAll || toMake.includes('input')) await maker.demandValid(test);
  if (recipe.solution && toMake.includes('answer')) {
    test.answer ??= await maker.answer(test, recipe.solution);
    onStep();
  }
  return test;
}

/** Another compiler or library may make other tests of the same generator. */
function noteDepartures(session: Session, tests: Test[]): void {
  const departs = (test: Test, part: TestPart) => {
    const [hash, data] = [test.recipe?.published?.[part], test[part]];
    return !test.missing && hash && data && hashOfFile(session.scratch.fileOf(data)) !== hash;
  };
  const departing = tests.filter((test) => departs(test, 'input') || departs(test, 'answer'));
  const statedIn = departing[0]?.recipe?.published?.statedIn;
  if (statedIn === undefined) return;
  const names = clip(departing.map(({ name }) => name).join(', '), 200);
  session.emit({
    type: 'note',
    text: `These tests come out otherwise than ${shownPath(statedIn)} says: ${names}.`,
  });
}

/** BAPCtools keeps such a test too, and warns. */
function noteMismatches(session: Session, { name, recipe, missing, ...files }: Test): void {
  if (missing || !recipe?.patterns) return;
  for (const { part, stated, source } of recipe.patterns) {
    const data = files[part];
    if (data && new RegExp(source, 'ms').test(readText(session.scratch.fileOf(data)))) continue;
    const text = `The ${part} of ${name} does not match ${stated}, as ${shownPath(recipe.statedIn)} says it should.`;
    session.emit({ type: 'note', text });
  }
}

/**
 * The tests with all that their recipes were to make. One whose recipe fails stays `missing`, with the cause. It
 * keeps its `toMake` only if the recipe could not be tried, as for want of a compiler.
 */
export async function makeTests(
  session: Session,
  problem: Problem,
  given: Test[],
  options: Pick<Making, 'validatesAll'> = {},
) {
  const maker = new TestMaker(session, problem);
  maker.startBuilds(given);
  const { tests, scoring } = await withTestsNamed(maker, given, problem.scoring);
  const total = tests.reduce((sum, { toMake = [] }) => sum + toMake.length, 0);
  let done = 0;
  const onStep = () =>
    session.emit({ type: 'progress', text: `making the tests of ${problem.name}`, done: ++done, total });
  const make = async (test: Test): Promise<Test> => {
    const { recipe, toMake } = test;
    if (!recipe || !toMake) return test;
    try {
      return await follow(test, recipe, { maker, onStep, ...options });
    } catch (error) {
      const notMade = (cause = '') => `${test.name} was not made from ${describeRecipe(recipe)}: ${cause}`;
      if (error instanceof RecipeFailure)
        return { ...test, toMake: undefined, missing: notMade(error.message) };
      if (!(error instanceof UnavailableError)) throw error;
      // A compiler's output is told once, and not for each test.
      session.emit({ type: 'note', text: error.message });
      return { ...test, missing: notMade(error.message.split(/:?\n/)[0]) };
    }
  };
  const made = await Promise.all(tests.map(make));
  noteDepartures(session, made);
  for (const test of made) noteMismatches(session, test);
  trimCacheIfDue(session.config.cacheLimitMb);
  session.emit({ type: 'progress', text: '' });
  return { tests: made, scoring, runs: maker.runs };
}
