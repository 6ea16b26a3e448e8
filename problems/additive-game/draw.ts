import type { Layout } from './solver.ts';

type Spot = [row: number, col: number];

/**
 * A layout as cards on the table, clockwise from the top left corner. A square is drawn as one and a
 * triangle as one; any other polygon is unrolled into a row for each side, so its corners appear twice.
 */
export function drawLayout(layout: Layout, sides: number): string {
  const width = Math.max(2, ...layout.map((card) => String(card).length));
  const canvas: string[][] = [];
  for (const [card, [row, col]] of arrange(layout, sides)) {
    const edge = '─'.repeat(width);
    for (const [offset, text] of [`┌${edge}┐`, `│${String(card).padStart(width)}│`, `└${edge}┘`].entries()) {
      const line = canvas[3 * row + offset] ?? [];
      canvas[3 * row + offset] = line;
      for (const [index, character] of [...text].entries())
        line[Math.floor(col * (width + 2)) + index] = character;
    }
  }
  return canvas.map((line) => Array.from(line, (character) => character ?? ' ').join('')).join('\n');
}

function arrange(layout: Layout, sides: number): [card: number, Spot][] {
  const steps = layout.length / sides;
  const corners = cornersOf(sides, steps);
  if (corners === undefined) {
    return Array.from({ length: sides * (steps + 1) }, (_, index) => {
      const [side, step] = [Math.floor(index / (steps + 1)), index % (steps + 1)];
      return [layout[(side * steps + step) % layout.length] ?? 0, [side, step]];
    });
  }
  return corners.flatMap(([row, col], side) => {
    const [nextRow, nextCol] = corners[(side + 1) % sides] ?? [row, col];
    const [down, across] = [(nextRow - row) / steps, (nextCol - col) / steps];
    return layout
      .slice(side * steps, (side + 1) * steps)
      .map((card, step): [number, Spot] => [card, [row + step * down, col + step * across]]);
  });
}

function cornersOf(sides: number, steps: number): Spot[] | undefined {
  const topLeft: Spot = [0, 0];
  const topRight: Spot = [0, steps];
  if (sides === 3) return [topLeft, topRight, [steps, steps / 2]];
  return sides === 4 ? [topLeft, topRight, [steps, steps], [steps, 0]] : undefined;
}
