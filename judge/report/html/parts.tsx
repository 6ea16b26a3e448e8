import type { ComponentChildren } from 'preact';
import { isFailure, VERDICT_NAMES, type Verdict } from '../../model/verdict.ts';
import { escapeControls } from '../escape.ts';

// The small pieces that both pages are made of.

/** From this share of its limit on, a time is too near to be safe on another machine. */
const NEAR_LIMIT = 0.5;

export function percent(share: number): string {
  return `${Number((100 * share).toFixed(2))}%`;
}

export function toneOf(verdict: Verdict): 'good' | 'bad' | 'unsure' {
  return verdict === 'AC' ? 'good' : isFailure(verdict) && verdict !== 'JE' ? 'bad' : 'unsure';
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
        <samp>{escapeControls(text.replaceAll('\r\n', '\n').trimEnd())}</samp>
      </pre>
    </Titled>
  );
}

/** A wide table scrolls by itself, by keyboard too, and leaves the page its width. */
export function Table({
  label,
  head,
  children,
}: {
  label: string;
  head: string[];
  children: ComponentChildren;
}) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari scrolls by keyboard only what has the focus.
    <section class="scrolls" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {head.map((title) => (
              <th scope="col">{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </section>
  );
}
