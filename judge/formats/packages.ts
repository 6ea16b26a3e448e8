import { join } from 'node:path';
import { isFile, isFolder, listFolder } from '../files/listing.ts';
import { decodeText, readEnd } from '../files/text.ts';
import type { PackagedProblem } from '../model/problem.ts';

interface PackageFormat {
  matches(folder: string): boolean;
  read(folder: string): Promise<PackagedProblem>;
}

/** Other tools use the name problem.xml too. */
function isPolygonXml(path: string): boolean {
  return (
    isFile(path) && /<problem\b[^>]*short-name|<judging\b/.test(decodeText(readEnd(path, 'head', 65_536)))
  );
}

/** The first that matches wins: Google's archive looks like Kattis's format, and is not. */
const FORMATS: PackageFormat[] = [
  {
    matches: (folder) => isPolygonXml(join(folder, 'problem.xml')),
    read: async (folder) => (await import('./polygon/read.ts')).readPolygonProblem(folder),
  },
  {
    matches: (folder) =>
      isFile(join(folder, 'problem_statement', 'problem.html')) &&
      !listFolder(join(folder, 'problem_statement')).files.some((file) => file.endsWith('.tex')),
    read: async (folder) => (await import('./codejam/read.ts')).readArchiveProblem(folder),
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
];

export function packageFormatOf(folder: string): PackageFormat | undefined {
  return FORMATS.find((format) => format.matches(folder));
}
