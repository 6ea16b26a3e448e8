/**
 * The brute force, which shares nothing with the solver: it tries each digit in each empty cell, in reading
 * order. Takes a line of the input and gives its answer.
 */
export function answerByBacktracking(line: string): string {
  const digits = [...line].map((character) => Number(character) || 0);
  const solutions: string[] = [];

  function fits(cell: number, digit: number): boolean {
    const column = cell % 9;
    const rowStart = cell - column;
    const boxStart = cell - (cell % 27) + column - (column % 3);
    for (let step = 0; step < 9; step++) {
      for (const other of [
        rowStart + step,
        column + 9 * step,
        boxStart + 9 * Math.floor(step / 3) + (step % 3),
      ]) {
        if (other !== cell && digits[other] === digit) return false;
      }
    }
    return true;
  }

  function fill(): void {
    const cell = digits.indexOf(0);
    if (cell < 0) {
      solutions.push(digits.join(''));
      return;
    }
    for (let digit = 1; digit <= 9 && solutions.length < 2; digit++) {
      if (!fits(cell, digit)) continue;
      digits[cell] = digit;
      fill();
      digits[cell] = 0;
    }
  }

  if (digits.every((digit, cell) => digit === 0 || fits(cell, digit))) fill();
  return solutions.length > 1 ? 'AMBIGUOUS' : (solutions[0] ?? 'IMPOSSIBLE');
}
