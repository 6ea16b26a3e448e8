import { readdirSync } from 'node:fs';
import { basename, join, parse } from 'node:path';
import { causeOf } from '../files/failures.ts';
import { sortNaturally } from '../model/names.ts';
import type { Problem } from '../model/problem.ts';
import { type Cell, cellKey, folded, type Submission, type UnplacedFile } from '../model/standings.ts';

// Which author and which problem each file in a folder of submissions belongs to. Paths count from that folder.

/** Whether a file is a source in a known language, an executable, or no program. */
export type KindOf = (path: string) => 'source' | 'executable' | undefined;

type Named = Pick<Problem, 'name' | 'folder'>;

interface Reading extends Cell {
  layout: 'by-author' | 'by-problem';
  /** The file, or the folder that holds it and is one program. */
  path: string;
}

const LEAVINGS = /^(\..*|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini)$/i;

/** A link is not followed: it could lead to a model solution or an answer. */
function filesIn(root: string, unplaced: UnplacedFile[], folder = ''): string[] {
  try {
    return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
      const path = folder ? `${folder}/${entry.name}` : entry.name;
      if (LEAVINGS.test(entry.name)) return [];
      if (entry.isDirectory()) return filesIn(root, unplaced, path);
      if (!entry.isFile()) unplaced.push({ path, reason: 'it is a link, or no plain file' });
      return entry.isFile() ? path : [];
    });
  } catch (error) {
    unplaced.push({ path: folder || '.', reason: causeOf(error) });
    return [];
  }
}

/** `depth` folders around everything, such as the one in a zip, are passed over. */
function readingsOf(file: string, problems: Named[], depth: number): Reading[] {
  const steps = file.split('/');
  const [outer = '', inner, deeper] = steps.slice(depth);
  const called = (word: string) =>
    problems.find(({ name }) => folded(name) === folded(word)) ??
    problems.find(({ folder }) => folded(basename(folder)) === folded(word));
  const [only, second] = problems;
  if (inner === undefined)
    return only && !second
      ? [{ layout: 'by-author', author: parse(outer).name, problem: only.name, path: file }]
      : [];
  const path = steps.slice(0, depth + 2).join('/');
  const word = deeper === undefined ? parse(inner).name : inner;
  const [innerProblem, outerProblem] = [called(word)?.name, called(outer)?.name];
  return [
    innerProblem ? { layout: 'by-author' as const, author: outer, problem: innerProblem, path } : [],
    outerProblem ? { layout: 'by-problem' as const, author: word, problem: outerProblem, path } : [],
  ].flat();
}

/** The depth at which most programs are placed, among those where one folder holds everything. */
function wrappingDepth(programs: string[], problems: Named[]): number {
  const placedAt = (depth: number) =>
    programs.filter((file) => readingsOf(file, problems, depth).length > 0).length;
  const wrappers = programs[0]?.split('/').slice(0, -1) ?? [];
  let best = 0;
  for (let depth = 1; depth <= wrappers.length; depth++) {
    if (!programs.every((file) => file.startsWith(`${wrappers.slice(0, depth).join('/')}/`))) break;
    if (placedAt(depth) > placedAt(best)) best = depth;
  }
  return best;
}

export function placeSubmissions(root: string, problems: Named[], kindOf: KindOf) {
  const unplaced: UnplacedFile[] = [];
  const files = sortNaturally(filesIn(root, unplaced));
  const kinds = new Map(files.map((file) => [file, kindOf(join(root, file))]));
  const depth = wrappingDepth(
    files.filter((file) => kinds.get(file)),
    problems,
  );
  const readings = new Map(files.map((file) => [file, readingsOf(file, problems, depth)]));
  // An author may be called as a problem is. That is settled only where all other files follow one layout.
  const layouts = new Set(
    [...readings.values()].flatMap(([one, other]) => (one && !other ? one.layout : [])),
  );

  const authors = new Map<string, string>();
  const cells = new Map<string, Cell & { candidates: Map<string, string[]> }>();
  for (const [path, all] of readings) {
    const [reading, other] = all.length > 1 ? all.filter(({ layout }) => layouts.has(layout)) : all;
    if (!reading || other) {
      const reason = all.length > 1 ? 'either name could be the problem' : 'its path names no problem';
      unplaced.push({ path, reason });
      continue;
    }
    const author = authors.get(folded(reading.author)) ?? reading.author.normalize();
    authors.set(folded(author), author);
    const cell = cells.get(cellKey(reading)) ?? { author, problem: reading.problem, candidates: new Map() };
    cells.set(cellKey(reading), cell);
    cell.candidates.set(reading.path, [...(cell.candidates.get(reading.path) ?? []), path]);
  }

  const submissions = [...cells.values()].flatMap(({ author, problem, candidates }): Submission[] => {
    const holding = (kind: string) =>
      [...candidates].filter(([, held]) => held.some((file) => kinds.get(file) === kind));
    // What was compiled from a source is no rival to it.
    const programs = holding('source').length > 0 ? holding('source') : holding('executable');
    for (const [path] of candidates) {
      if (!programs.some(([chosen]) => chosen === path))
        unplaced.push({ path, reason: 'it is no source in a known language' });
    }
    const paths = programs.map(([path, [file = path, more]]) => (more === undefined ? file : path));
    return paths.length > 0 ? [{ author, problem, paths }] : [];
  });
  return { submissions, unplaced };
}
