import type { ComponentChildren } from 'preact';
import { NEAR_LIMIT } from '../../model/timing.ts';
import { isOwnFailure, VERDICT_NAMES, type Verdict } from '../../model/verdict.ts';
import { escapeControls, escapeLine } from '../escape.ts';

// The small pieces that both pages are made of.

export function percent(share: number): string {
  return `${Number((100 * share).toFixed(2))}%`;
}

export function toneOf(verdict: Verdict): 'good' | 'bad' | 'unsure' {
  return verdict === 'AC' ? 'good' : isOwnFailure(verdict) ? 'bad' : 'unsure';
}

const SIGNS = { good: '✓', bad: '✕', unsure: '?' };

export function Badge({ verdict }: { verdict: Verdict }) {
  const tone = toneOf(verdict);
  return (
    <b class={`badge ${tone}`} title={VERDICT_NAMES[verdict]}>
      {`${SIGNS[tone]} ${verdict}`}
    </b>
  );
}

/** A bar whose whole length is the limit. The figures stand beside it, so it is for the eye alone. */
export function LimitBar({ ms, limitMs }: { ms: number; limitMs: number }) {
  const share = ms / limitMs;
  const tone = share >= 1 ? 'bad' : share >= NEAR_LIMIT ? 'unsure' : 'calm';
  return <span class={`bar ${tone}`} style={`--share:${percent(Math.min(1, share))}`} />;
}

export function Titled({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <figure>
      <figcaption>{title}</figcaption>
      {children}
    </figure>
  );
}

/** Text from a program or a test. A parser drops a line break that opens a `pre`, but not a `samp`. */
export function Quoted({ title, text }: { title: string; text: string }) {
  return (
    <Titled title={title}>
      <pre>
        <samp>{escapeControls(text.trimEnd())}</samp>
      </pre>
    </Titled>
  );
}

interface TableProps {
  label: string;
  head: string[];
  /** The columns that line up on the right. */
  figures?: number[];
  children: ComponentChildren;
}

/** A wide table scrolls by itself, by keyboard too, and leaves the page its width. */
export function Table({ label, head, figures = [], children }: TableProps) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari scrolls by keyboard only what has the focus.
    <section class="scrolls" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {head.map((title, column) => (
              <th scope="col" class={figures.includes(column) ? 'figure' : undefined}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </section>
  );
}

/** A row of text from outside. */
export function TextRow(cells: string[]) {
  return (
    <tr>
      {cells.map((cell) => (
        <td>{escapeLine(cell)}</td>
      ))}
    </tr>
  );
}

/** A titled table of text from outside. Without rows it is left out. */
export function List({ title, head, rows }: { title: string; head: string[]; rows: string[][] }) {
  if (rows.length === 0) return null;
  return (
    <section class="list">
      <h2>{title}</h2>
      <Table label={title} head={head}>
        {rows.map(TextRow)}
      </Table>
    </section>
  );
}
