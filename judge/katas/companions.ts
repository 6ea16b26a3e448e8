import { type Family, familyOf, SYNTAX } from './families.ts';
import { neighboursOf } from './imports.ts';
import { isNamedAsTests } from './names.ts';
import type { Kata } from './solution.ts';
import { KataFile } from './sources.ts';

/** The other sources that a kata is compiled with: those behind its headers, or those whose names it uses. */
export function companionsOf(kata: Kata & { replaces: string | undefined }, family: Family): string[] {
  const { solution, tests, preloaded = [], replaces } = kata;
  const own = [...new Set([solution, tests, preloaded].flat())];
  const files = own.map((path) => new KataFile(path, family));
  const isNew = (path: string) => path !== replaces && files.every((file) => file.path !== path);
  const { sharesNames } = SYNTAX[family];
  // Another attempt in the same folder must not answer for a solution that has nothing to test.
  const isTested = solution === tests || files[0]?.definitions.some((name) => files[1]?.mentions(name));
  const neighbours = [...new Set(sharesNames ? own.flatMap(neighboursOf) : [])]
    .filter((path) => isTested || isNamedAsTests(path))
    .map((path) => new KataFile(path, family));

  for (const file of files) {
    for (const { path } of file.imports)
      if (path && familyOf(path) === family && isNew(path)) files.push(new KataFile(path, family));
    for (const other of neighbours.filter(({ path }) => isNew(path))) {
      const names = other.definitions;
      const isWanted =
        (sharesNames === 'package' && !other.holdsTests) || names.some((name) => file.mentions(name));
      if (isWanted && !files.some(({ definitions }) => definitions.some((name) => names.includes(name))))
        files.push(other);
    }
  }
  return files.slice(own.length).map(({ path }) => path);
}
