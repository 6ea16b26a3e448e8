import { stripVTControlCharacters } from 'node:util';

/** A command runs to the end of its line or sentence, and a flag keeps a value in capitals or digits. */
const UNBROKEN = / *(?:\bjudge [a-z]+\b(?:(?!(?<=[^ .])[.,;?] ).)*\S?|--[\w-]+ [A-Z\d]\S*|\S+)/g;
const HANGING = 2;

export function widthOf(text: string): number {
  return stripVTControlCharacters(text).length;
}

/**
 * Breaks a long line between words, as a terminal would not. What fits on no line, such as a long command,
 * stays whole for the terminal to fold, so that it is still copied as one.
 */
export function wrapLine(line: string, width: number): string[] {
  if (widthOf(line) <= width) return [line];
  const indent = ' '.repeat(line.length - line.trimStart().length + HANGING);
  const rows: string[] = [];
  for (const piece of line.match(UNBROKEN) ?? []) {
    const last = rows.at(-1);
    if (last === undefined) rows.push(piece);
    else if (widthOf(last + piece) <= width) rows[rows.length - 1] = last + piece;
    else rows.push((widthOf(indent + piece.trimStart()) <= width ? indent : '') + piece.trimStart());
  }
  return rows;
}
