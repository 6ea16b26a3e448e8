import { randomInt } from 'node:crypto';
import { basename, dirname } from 'node:path';
import { familyOf } from '../katas/families.ts';
import type { Framework } from '../katas/frameworks/framework.ts';
import { frameworkOf } from '../katas/frameworks/frameworks.ts';
import { titleOf } from '../katas/names.ts';
import type { Kata } from '../katas/solution.ts';
import { KataFile } from '../katas/sources.ts';
import { DEFAULT_MEMORY_MB } from '../model/limits.ts';
import type { Problem } from '../model/problem.ts';
import { NO_SCORING } from '../model/scoring/scoring.ts';

/** The site's. It states none for memory. */
const LIMITS = { timeMs: 12_000, memoryMb: DEFAULT_MEMORY_MB, outputMb: 1.5 };
const JVM_TIME_MS = 16_000;

export function newSeed(): number {
  return randomInt(1_000_000);
}

function problemIn(folder: string, name: string, seed: number, framework?: Framework): Problem {
  const isOnJvm = framework?.family === 'java' || framework?.family === 'kotlin';
  const limits = { ...LIMITS, ...(isOnJvm && { timeMs: JVM_TIME_MS }) };
  const newTest = {
    limits,
    task: { kind: 'suite', seed, framework: framework?.name, judging: { kind: 'assertions' } },
  } as const;
  return {
    name,
    title: name,
    format: 'kata',
    folder,
    tests: [{ ...newTest, name: 'tests', set: 'tests', input: { text: '' }, answer: null }],
    newTest,
    testFolders: { inputs: folder, answers: folder },
    solution: null,
    solutions: [],
    scoring: NO_SCORING,
  };
}

/** The tests of a suite are known only once it has run, so its one job is named `tests`. */
export function readKata({ solution, tests, preloaded }: Kata, seed: number): Problem {
  const folder = dirname(tests);
  const family = familyOf(tests) ?? familyOf(solution);
  const framework = family && frameworkOf(family, new KataFile(tests, family).code);
  return {
    ...problemIn(folder, titleOf(tests) ?? basename(folder), seed, framework),
    solution: { path: solution },
    solutionBuild: { driver: { kind: 'suite', tests, preloaded } },
  };
}

/** A command that runs tests by itself, and prints the site's protocol. */
export function readCommandKata(folder: string, seed: number): Problem {
  return problemIn(folder, basename(folder), seed);
}
