import { demand, InputError, quote } from '../../_kit/input.ts';
import { type Grid, parseGrid } from '../grid.ts';
import { Sudoku } from '../sudoku.ts';
import { type Columns, columnsOfHeader, columnsOfRow, ROUNDED_GRID, splitCells } from './columns.ts';
import { LONGEST_LINE, readLines } from './lines.ts';

export interface Row {
  line: number;
  /** The number in the column `game`, or else the line's. It decides which puzzles a fit leaves out. */
  game: number;
  sudoku: Sudoku;
  givenSolution: Grid | undefined;
  /** The time that people really took. */
  measuredSeconds: number | undefined;
}

interface BadRow {
  line: number;
  cause: string;
}

/** Reads a CSV or a list of puzzles, a chunk at a time. */
export async function* readRows(file: string): AsyncGenerator<{ rows: Row[]; bad: BadRow[]; bytes: number }> {
  const parser = new RowParser();
  let line = 0;
  for await (const { lines, bytes } of readLines(file)) {
    const rows: Row[] = [];
    const bad: BadRow[] = [];
    for (const text of lines) {
      try {
        const row = parser.parse(text, ++line);
        if (row) rows.push(row);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        bad.push({ line, cause: error.message });
      }
    }
    yield { rows, bad, bytes };
  }
}

/** Every row of a file that is small and has no faults. */
export async function readAllRows(file: string): Promise<Row[]> {
  const all: Row[] = [];
  for await (const { rows, bad } of readRows(file)) {
    if (bad[0]) throw new InputError(`${file}:${bad[0].line}: ${bad[0].cause}`);
    all.push(...rows);
  }
  return all;
}

class RowParser {
  #columns: Columns | undefined;

  /** Nothing for a line that is not meant as a puzzle. */
  parse(text: string, line: number): Row | undefined {
    demand(text.length < LONGEST_LINE, `a line must have under ${LONGEST_LINE} characters`);
    // A short first cell such as # or #N/A does not start a comment.
    if (/^[\s,;|"]*$|^[\s"]*#(?![\w/!?]{0,8}"?[,;\t]\S)/.test(text)) return undefined;
    if (!/[\d.]{9}|\dE\+\d/i.test(text)) {
      const header = columnsOfHeader(text);
      this.#columns = header ?? this.#columns;
      // Above the puzzles there may be a title, or their number.
      if (header || !this.#columns) return undefined;
    }

    const columns = this.#columnsFor(text);
    demand(
      columns !== undefined,
      `no puzzle in ${quote(text)}: write its 81 cells on one line, without spaces`,
    );
    const cells = splitCells(text, columns.delimiter);
    const [solution, seconds] = [cells[columns.solution], cells[columns.seconds]];
    return {
      line,
      game: Number(cells[columns.game]) || line,
      sudoku: readCell('puzzle', cells[columns.puzzle] ?? '', (cell) => new Sudoku(cell)),
      givenSolution: solution ? readCell('solution', solution, parseSolution) : undefined,
      measuredSeconds: seconds ? parseSeconds(seconds, columns.delimiter) : undefined,
    };
  }

  /** What no header has named is learnt from the rows, until a column of solutions is known. */
  #columnsFor(text: string): Columns | undefined {
    const known = this.#columns;
    const seen = known && known.solution >= 0 ? undefined : columnsOfRow(text);
    if (!known) this.#columns = seen;
    else if (seen?.puzzle === known.puzzle && (seen.solution >= 0 || seen.delimiter !== ',')) {
      this.#columns = { ...known, delimiter: seen.delimiter, solution: seen.solution };
    }
    return this.#columns;
  }
}

function readCell<Value>(name: string, cell: string, read: (cell: string) => Value): Value {
  if (ROUNDED_GRID.test(cell)) {
    throw new InputError(
      `a spreadsheet has rounded the ${name} to ${cell}; import the original with its columns as text`,
    );
  }
  try {
    return read(cell);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`in the ${name}, ${error.message}`) : error;
  }
}

function parseSolution(cell: string): Grid {
  const grid = parseGrid(cell);
  demand(!grid.includes(0), `cell ${grid.indexOf(0) + 1} is empty`);
  return grid;
}

function parseSeconds(cell: string, delimiter: string): number {
  const seconds = Number(cell.replace(',', '.'));
  demand(
    /^\d+([.,]\d+)?$/.test(cell) && seconds > 0,
    `the seconds must be a number above 0, not ${quote(cell)}`,
  );
  // Where semicolons divide the cells, a dot may be the thousands separator.
  const unclear = delimiter === ';' ? /^\d{1,3}[.,]\d{3}$/ : /^\d{1,3},\d{3}$/;
  demand(
    !unclear.test(cell),
    `${cell} seconds may be thousands or a fraction; write whole seconds with no separator`,
  );
  return seconds;
}
