import { CsvError, parse } from 'csv-parse/sync';
import { InputError } from '../../_kit/input.ts';

/** How a file's lines divide into cells, and which cell holds what. A column that is absent is -1. */
export interface Columns {
  delimiter: string;
  puzzle: number;
  solution: number;
  seconds: number;
  game: number;
}

const DELIMITERS = [',', ';', '\t', '|', ' '];
const PUZZLE_NAME = /^(quiz|quizzes|puzzles?|questions?)$/i;
const SOLUTION_NAME = /^(solutions?|answers?)$/i;
const SECONDS_NAME = /^(mean[ _-]?)?seconds$/i;

/** What a spreadsheet leaves of a grid that it took for a number. */
export const ROUNDED_GRID = /^\d([.,]\d+)?E\+[4-8]\d$/i;
/** Loose on purpose: a damaged grid in the first row must still mark its column. */
const looksLikeGrid = (cell: string): boolean =>
  (/^[^\s,;|]{60,}$/.test(cell) && /[\d.]{20}/.test(cell)) || ROUNDED_GRID.test(cell);

/** Each line is parsed alone, so that a stray quote spoils one row and not the rest of the file. */
export function splitCells(line: string, delimiter: string): string[] {
  const text = delimiter === ' ' ? line.trim().replace(/\s+/g, ' ') : line;
  try {
    const cells = text.includes('"')
      ? (parse(text, { delimiter, relax_quotes: true })[0] ?? [])
      : text.split(delimiter);
    // '0043 and ="0043" are how people make a spreadsheet keep digits as text.
    return cells.map((cell) => cell.trim().replace(/^(?:'|=?")(.*?)["']?$/, '$1'));
  } catch (error) {
    throw error instanceof CsvError ? new InputError('a quote is not closed on this line') : error;
  }
}

function readings(line: string): { delimiter: string; cells: string[] }[] {
  return DELIMITERS.flatMap((delimiter) => {
    try {
      return [{ delimiter, cells: splitCells(line, delimiter) }];
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
}

/** The columns that `line` names, if it is a header. */
export function columnsOfHeader(line: string): Columns | undefined {
  for (const { delimiter, cells } of readings(line)) {
    const named = (name: RegExp) => cells.findIndex((cell) => name.test(cell));
    const columns = {
      delimiter,
      puzzle: named(PUZZLE_NAME),
      solution: named(SOLUTION_NAME),
      seconds: named(SECONDS_NAME),
      game: named(/^game$/i),
    };
    // Divided at its spaces, a title such as "My puzzles" would pass for a header.
    if (columns.puzzle >= 0 && (delimiter !== ' ' || columns.solution >= 0 || columns.seconds >= 0))
      return columns;
  }
  return undefined;
}

/** Without a header, the first grid on a line is the puzzle and the second its solution. */
export function columnsOfRow(line: string): Columns | undefined {
  for (const { delimiter, cells } of readings(line)) {
    const [puzzle, solution = -1] = cells.flatMap((cell, index) => (looksLikeGrid(cell) ? [index] : []));
    if (puzzle === undefined) continue;
    // A lone full grid after other cells is the solution of a puzzle that is damaged or missing.
    if (puzzle > 0 && solution < 0 && /^[1-9]+$/.test(cells[puzzle] ?? '')) return undefined;
    return { delimiter, puzzle, solution, seconds: -1, game: -1 };
  }
  return undefined;
}
