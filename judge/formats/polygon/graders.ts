import { basename, extname, join } from 'node:path';
import type { Grader } from '../../model/program.ts';
import { fileIn } from '../olympiad/programs.ts';
import { unsupported } from '../refusal.ts';
import type { ProblemXml } from './problem-xml.ts';

// The resources that Polygon builds with each solution. It links those in C++, and starts a Python solution
// through `__main__.py`, which imports it as `solution`.

const PYTHON_MAIN = '__main__.py';
const TYPES = { cpp: /^cpp\b/, py: /^python\b/ };

/** Undefined if there are none. A solution in another language is built alone. */
export function readGraders(folder: string, { files }: ProblemXml): Record<string, Grader> | undefined {
  const statedIn = join(folder, 'problem.xml');
  const resources = files.resources.file.filter(({ assets }) =>
    assets.asset.some(({ name }) => name === 'solution'),
  );
  if (resources.length === 0) return undefined;
  const typesOf = ({ 'for-types': types = '' }: (typeof resources)[number]) => types.split(/\s*[;,]\s*/);
  for (const resource of resources) {
    const odd = typesOf(resource).find((type) => !Object.values(TYPES).some((known) => known.test(type)));
    if (odd !== undefined) throw unsupported(statedIn, `a grader for the type "${odd}" (${resource.path})`);
  }

  function graderFor(language: keyof typeof TYPES, isSource: (path: string) => boolean): Grader {
    const own = resources.filter((resource) => typesOf(resource).some((type) => TYPES[language].test(type)));
    const paths = own.map(({ path }) => fileIn(folder, path, statedIn));
    const sources = paths.filter(isSource);
    return {
      sources,
      files: paths.filter((path) => !isSource(path)),
      isLibrary: sources.length === 0,
      isInWorkingFolder: own.some(({ stages }) => stages.stage.some(({ name }) => name === 'run')),
    };
  }
  return {
    cpp: graderFor('cpp', (path) => ['.cpp', '.cc', '.cxx'].includes(extname(path))),
    py: graderFor('py', (path) => basename(path) === PYTHON_MAIN),
    default: { sources: [], files: [], isLibrary: true },
  };
}
