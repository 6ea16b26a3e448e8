import type { Lines } from './lines.ts';
import { CASE_COUNT, type NamedLine, type Shape, type Step, type Term } from './shape.ts';

/** Why a shape does not fit. Most tries end in one, so its words are left to `describeMisfit`. */
export type Misfit =
  | { cause: 'ends-early' | 'wrong-width' | 'bad-amount' | 'ends-mid-line'; step: Step }
  | { cause: 'no-case-count' | 'takes-nothing' | 'lines-left' };

interface Observer {
  onCase?: (firstLine: number) => void;
  onNamed?: (step: NamedLine, line: number) => void;
}

/** Follows a shape through a file, reading only the lines that the shape looks into. */
export class Walk {
  /** The next line to take; after a misfit, the line at fault. */
  line = 0;
  /** From 1; 0 in the preamble. */
  caseNumber = 0;
  caseCount = Number.NaN;
  private readonly values = new Map<string, number | undefined>();
  private readonly lines: Lines;
  private readonly shape: Shape;
  private readonly observer: Observer;

  constructor(lines: Lines, shape: Shape, observer: Observer = {}) {
    this.lines = lines;
    this.shape = shape;
    this.observer = observer;
  }

  /** Walks the whole file, or stops without complaint after `caseLimit` cases. */
  run(caseLimit = Number.POSITIVE_INFINITY): Misfit | undefined {
    const inPreamble = this.takeAll(this.shape.preamble);
    if (inPreamble) return inPreamble;
    this.caseCount = this.values.get(CASE_COUNT) ?? Number.NaN;
    if (!(this.caseCount >= 1)) return { cause: 'no-case-count' };
    while (this.caseNumber < this.caseCount) {
      if (this.caseNumber === caseLimit) return undefined;
      this.caseNumber++;
      this.observer.onCase?.(this.line);
      const misfit = this.takeSomething(this.shape.eachCase);
      if (misfit) return misfit;
    }
    return this.line < this.lines.index.filledCount ? { cause: 'lines-left' } : undefined;
  }

  /** Insisting on progress bounds every loop by the length of the file. */
  private takeSomething(steps: Step[]): Misfit | undefined {
    const before = this.line;
    return this.takeAll(steps) ?? (this.line === before ? { cause: 'takes-nothing' } : undefined);
  }

  private takeAll(steps: Step[]): Misfit | undefined {
    for (const step of steps) {
      const misfit = this.take(step);
      if (misfit) return misfit;
    }
    return undefined;
  }

  private take(step: Step): Misfit | undefined {
    if (step.kind === 'named') return this.takeNamed(step);
    const amount = this.evaluate(step.amount);
    if (!(amount >= 0)) return { cause: 'bad-amount', step };
    if (step.kind === 'times') {
      let misfit: Misfit | undefined;
      for (let done = 0; done < amount && !misfit; done++) misfit = this.takeSomething(step.steps);
      return misfit;
    }
    if (step.kind === 'values') return this.takeValues(step, amount);
    // An empty last line without its newline leaves no trace in the file.
    const available = this.lines.index.count + (this.shape.blanksCount ? 1 : 0);
    if (this.line + amount > available) return { cause: 'ends-early', step };
    this.line += amount;
    return undefined;
  }

  private takeNamed(step: NamedLine): Misfit | undefined {
    if (this.line >= this.lines.index.count) return { cause: 'ends-early', step };
    const { width, numbers } = this.lines.summary(this.line);
    const { names } = step;
    if (step.open ? width < names.length : width !== names.length) return { cause: 'wrong-width', step };
    let column = 0;
    for (const name of names) this.values.set(name, numbers[column++]);
    this.observer.onNamed?.(step, this.line);
    this.line++;
    return undefined;
  }

  private takeValues(step: Step, amount: number): Misfit | undefined {
    for (let left = amount; left > 0; this.line++) {
      if (this.line >= this.lines.index.count) return { cause: 'ends-early', step };
      left -= this.lines.summary(this.line).width;
      if (left < 0) return { cause: 'ends-mid-line', step };
    }
    return undefined;
  }

  private evaluate(amount: Term[]): number {
    let sum = 0;
    for (const { factor, names } of amount) {
      let product = factor;
      for (const name of names) product *= this.values.get(name) ?? Number.NaN;
      sum += product;
    }
    return sum;
  }
}
