import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { assetPath } from '../../assets.ts';
import { writeBelow } from '../../files/atomic.ts';
import { filesAt, realPathOf, stampOf } from '../../files/listing.ts';
import { shownPath } from '../../files/places.ts';
import { readText } from '../../files/text.ts';
import { isFromExercism } from '../../katas/exercism.ts';
import { familyOf } from '../../katas/families.ts';
import type { Framework, Project } from '../../katas/frameworks/framework.ts';
import { frameworkOf } from '../../katas/frameworks/frameworks.ts';
import { JUNIT_RUNNER } from '../../katas/frameworks/jvm.ts';
import { fileReplacedBy } from '../../katas/solution.ts';
import { KataFile } from '../../katas/sources.ts';
import { UsageError } from '../../model/errors.ts';
import type { SuiteDriver } from '../../model/program.ts';
import type { Compilation } from '../../toolchains/compilation.ts';
import type { Recipe } from '../cached-build.ts';
import type { Toolchain } from '../toolchain.ts';
import type { BuiltKata, KataBuild } from './files.ts';
import { buildInterpretedKata } from './interpreted.ts';
import { buildJavaKata, classPathOf, junitJars } from './java.ts';
import { buildJavaScriptKata } from './javascript.ts';
import { buildProject, toolsOf } from './project.ts';

interface Runner {
  build(build: KataBuild): Promise<BuiltKata>;
  /** Our own files that it needs. */
  files: string[];
  run(toolchain: Toolchain): string[];
  variables?: Project['variables'];
}

const STACK_SIZE = /^(--stack-size=|-Xss|RUBY_THREAD_VM_STACK_SIZE$)/;
const SOLUTION_TEXT = /\/(?:workspace(?:\/default)?|home\/codewarrior)\/(solution\.txt)/g;
const PLAN = 'plan';
/** The folder below `out` whose files the tests find in their working folder. */
const WORKING_FILES = 'working';
const NODE_REPORTER = assetPath('katas/runners/javascript/node-reporter.mjs');
const bundleOf = (name: string) => assetPath(`../dist/kata-${name}.cjs`);

/** The language's run command, with others in place of some of its words. */
function replacing({ run }: Toolchain, words: Record<string, string[]>): string[] {
  return run.flatMap((word) => words[word] ?? word);
}

function interpreted(family: 'python' | 'ruby', main: string): Runner {
  const folder = assetPath(`katas/runners/${family}`);
  return {
    build: (build) => buildInterpretedKata(build, family),
    files: [folder],
    run: (toolchain) => replacing(toolchain, { '{source}': [join(folder, main), `{out}/${PLAN}`] }),
  };
}

const RUNNERS: Record<Exclude<Framework['runner'], Project>, Runner> = {
  javascript: {
    build: buildJavaScriptKata,
    files: [...['mocha', 'jest', 'vitest', 'lodash'].map(bundleOf), NODE_REPORTER],
    run: (toolchain) =>
      replacing(toolchain, {
        '{out}/{main}': [
          `--test-reporter=${pathToFileURL(NODE_REPORTER)}`,
          bundleOf('mocha'),
          `{out}/${PLAN}`,
        ],
      }),
  },
  python: interpreted('python', 'run_kata.py'),
  ruby: interpreted('ruby', 'run_kata.rb'),
  java: {
    build: buildJavaKata,
    files: [JUNIT_RUNNER],
    run: (toolchain) =>
      replacing(toolchain, {
        [classPathOf(toolchain)]: [['{out}/classes', ...junitJars(toolchain)].join(delimiter)],
        '{main}': ['-ea', 'jamjudge.KataRunner', `{out}/${PLAN}`],
      }),
  },
};

function runnerOf({ runner, family }: Framework, recipe: Recipe, tests: string): Runner {
  if (typeof runner === 'string') return RUNNERS[runner];
  return {
    build: (build) => buildProject(build, runner),
    variables: runner.variables,
    files: family === 'kotlin' ? [JUNIT_RUNNER] : [],
    run: ({ run }) => runner.run?.(toolsOf(recipe, tests)) ?? run,
  };
}

/** Marks are blanked, so that lines and columns stay. Tests that read the solution's text find it in their folder. */
function edited(code: string, marks: RegExp[]): string {
  const blanked = marks.reduce((text, mark) => text.replace(mark, (found) => ' '.repeat(found.length)), code);
  return blanked.replace(SOLUTION_TEXT, '$1');
}

/** The recipe that joins a solution with its tests, and runs them on their framework. */
export function kataRecipe(recipe: Recipe, driver: SuiteDriver): Recipe {
  const { source, toolchain } = recipe;
  const family = familyOf(`a${toolchain.language.extensions[0]}`);
  const framework = family && frameworkOf(family, new KataFile(driver.tests, family).code);
  if (!family || !framework) {
    throw new UsageError(
      `${shownPath(source.main)} is in ${toolchain.language.label}, for which the judge knows no test framework.`,
    );
  }
  if ((familyOf(driver.tests) ?? family) !== family)
    throw new UsageError(
      `${shownPath(driver.tests)} is not in ${toolchain.language.label}, as ${shownPath(source.main)} is.`,
    );
  const runner = runnerOf(framework, recipe, driver.tests);
  const marks = [
    framework.focusMarks,
    isFromExercism(driver.tests) ? framework.skipMarks : undefined,
  ].flatMap((mark) => mark ?? []);
  // The site leaves each runtime its own stack, so a recursion that is too deep there must fail here.
  const run = runner.run(toolchain).filter((word) => !STACK_SIZE.test(word));
  const variables = Object.entries(toolchain.language.environment ?? {}).filter(
    ([name]) => !STACK_SIZE.test(name),
  );
  const language = {
    ...toolchain.language,
    environment: { ...Object.fromEntries(variables), ...runner.variables },
  };
  const identity = JSON.stringify([
    toolchain.identity,
    run,
    marks.map(String),
    runner.files.flatMap(filesAt).map(stampOf),
  ]);
  const compile = async (compilation: Compilation) => {
    const holdsBoth = realPathOf(driver.tests) === realPathOf(source.main);
    const kata = { ...driver, solution: source.main, tests: holdsBoth ? source.main : driver.tests };
    const replaces = fileReplacedBy(kata);
    const paths = [...new Set([kata.solution, kata.preloaded ?? [], kata.tests].flat())];
    const { plan, main, read } = await runner.build({
      ...compilation,
      toolchain,
      kata: {
        ...{ ...kata, replaces, paths, family, framework: framework.name, reads: runner.files },
        edited: (path, code) => edited(code, path === kata.tests ? marks : []),
      },
    });
    if (plan !== undefined) writeBelow(compilation.out, PLAN, plan);
    writeBelow(compilation.out, join(WORKING_FILES, 'solution.txt'), readText(source.main));
    return {
      // A file that appears beside one of them may be what an import means.
      inputs: { read, sought: [...new Set(read.map((path) => dirname(path)))] },
      main,
      workingFiles: WORKING_FILES,
      source: source.main,
      assumptions: [],
    };
  };
  return { ...recipe, toolchain: { ...toolchain, language, run, identity }, compile, reads: runner.files };
}
