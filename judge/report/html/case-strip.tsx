import type { CaseTally } from '../../model/judging.ts';
import { percent } from './parts.tsx';

/** Above this many cases a cell stands for several, so a strip's size does not grow with its test. */
const MOST_CELLS = 100;

interface Props {
  cases: CaseTally;
  /** The cases that have a panel, and the id of each. */
  panels: { number: number | null; id: string }[];
}

/**
 * A test's cases from left to right. A wrong one is a tall cell, and a link if it has a panel.
 * The links are small and many, so the keyboard passes them and takes those below a failure's strip.
 */
export function CaseStrip({ cases: { total, failed }, panels }: Props) {
  if (total === 0) return null;
  const cells = Math.min(total, MOST_CELLS);
  const cellOf = (number: number) =>
    Math.max(0, Math.min(cells - 1, Math.floor(((number - 1) * cells) / total)));
  const wrong = new Set<number>();
  for (const number of failed) wrong.add(cellOf(number));
  const links = new Map(
    panels
      .toReversed()
      .flatMap(({ number, id }) => (number === null ? [] : [[cellOf(number), { number, id }]])),
  );
  return (
    <span class="strip" style={`--cells:${cells}`}>
      {wrong.size > 0 && (
        <svg viewBox={`0 0 ${cells} 1`} preserveAspectRatio="none" aria-hidden="true">
          <path d={[...wrong].map((cell) => `M${cell} 0h1v1h-1`).join('')} />
        </svg>
      )}
      {[...links].toReversed().map(([cell, { number, id }]) => (
        // biome-ignore lint/a11y/useAnchorContent: the title names it.
        <a href={`#${id}`} title={`Case #${number}`} tabIndex={-1} style={`left:${percent(cell / cells)}`} />
      ))}
    </span>
  );
}
