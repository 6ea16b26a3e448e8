import type { ComponentChildren } from 'preact';

/** Narrow enough to stay legible on a phone, where it is scaled down. */
export const WIDTH = 400;

type Range = [from: number, to: number];
type Format = (value: number) => string;
type Axis = ReturnType<typeof axis>;

/** `shareOf` says how far along the axis a value lies, from 0 to 1. */
function axis(shareOf: (value: number) => number, [from, to]: Range, ticks: number[], format: Format) {
  const at = (value: number) => Number((from + (to - from) * shareOf(value)).toFixed(1));
  return { at, from, to, ticks: ticks.map((tick) => ({ at: at(tick), text: format(tick) })) };
}

/** From zero to a round value, in at most five steps. */
export function linearAxis(most: number, pixels: Range, format: Format): Axis {
  const power = 10 ** Math.floor(Math.log10(most || 1));
  const step = power * ([0.2, 0.5, 1].find((factor) => 5 * factor * power >= most) ?? 2);
  const steps = Math.ceil(most / step) || 1;
  const ticks = Array.from({ length: steps + 1 }, (_, index) => Number((index * step).toPrecision(2)));
  return axis((value) => value / (steps * step), pixels, ticks, format);
}

export function logAxis(values: Range, pixels: Range, format: Format): Axis {
  const [least, most] = [Math.log10(values[0]), Math.log10(values[1])];
  const step = Math.ceil((Math.ceil(most) - Math.floor(least)) / 6);
  const powers = Array.from({ length: 7 }, (_, index) => 10 ** (Math.floor(least) + index * step));
  const round = most - least < 2 ? powers.flatMap((power) => [power, 2 * power, 5 * power]) : powers;
  const ticks = round.filter((tick) => tick >= values[0] && tick <= values[1]);
  return axis((value) => (Math.log10(value) - least) / (most - least), pixels, ticks, format);
}

interface Props {
  label: string;
  /** Of the marks' area, which cuts off what runs out of it. */
  height: number;
  x: Axis;
  y?: Axis;
  caption?: string;
  children: ComponentChildren;
}

export function Chart({ label, height, x, y, caption, children }: Props) {
  return (
    <svg class="plot" role="img" aria-label={label} viewBox={`0 -8 ${WIDTH} ${height + (caption ? 46 : 30)}`}>
      {x.ticks.map(({ at, text }) => (
        <g transform={`translate(${at} ${height})`} text-anchor="middle">
          <path class="grid" d={`M0 4V${-height}`} />
          <text y={17}>{text}</text>
        </g>
      ))}
      {y?.ticks.map(({ at, text }) => (
        <g transform={`translate(${x.from} ${at})`} text-anchor="end">
          <path class="grid" d={`M-4 0H${x.to - x.from}`} />
          <text x={-8} y={4}>
            {text}
          </text>
        </g>
      ))}
      <text x={x.to} y={height + 34} text-anchor="end">
        {caption}
      </text>
      <svg role="presentation" y={-8} height={height + 8} viewBox={`0 -8 ${WIDTH} ${height + 8}`}>
        {children}
      </svg>
    </svg>
  );
}
