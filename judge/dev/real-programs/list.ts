import { basename, join } from 'node:path';
import { isFile } from '../../files/listing.ts';
import { readText } from '../../files/text.ts';
import { UsageError } from '../../model/errors.ts';

export interface ListedProgram {
  /** As `owner/name`. */
  repo: string;
  path: string;
  /** Its folder in the archive. */
  problem: string;
  isRight: boolean;
}

const COLUMNS = ['repo', 'path', 'problem', 'truth'];

/** Reads a table with tabs between its columns. Columns that it does not know are passed over. */
export function readList(file: string): ListedProgram[] {
  const [heading = [], ...rows] = readText(file)
    .split(/\r?\n/)
    .map((line) => line.split('\t').map((cell) => cell.trim()));
  const lacking = COLUMNS.find((column) => !heading.includes(column));
  if (lacking) throw new UsageError(`${file} has no column "${lacking}". It needs ${COLUMNS.join(', ')}.`);
  return rows.flatMap((row, index) => {
    if (row.join('') === '') return [];
    const [repo, path, problem, truth] = COLUMNS.map((column) => row[heading.indexOf(column)]);
    if (repo && path && problem && (truth === 'right' || truth === 'wrong')) {
      return { repo, path, problem, isRight: truth === 'right' };
    }
    throw new UsageError(`${file}, line ${index + 2}: fill every column, and truth with right or wrong.`);
  });
}

/** Each of `folders` is a repository, or holds some as `owner/name`, `owner+name` or `name`. */
export function findProgram({ repo, path }: ListedProgram, folders: string[]): string | undefined {
  const names = [repo, repo.replace('/', '+'), basename(repo)];
  return folders
    .flatMap((folder) => [
      ...names.map((name) => join(folder, name, path)),
      ...(names.includes(basename(folder)) ? [join(folder, path)] : []),
    ])
    .find(isFile);
}
