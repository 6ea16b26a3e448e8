import {
  BLANKS_COUNT,
  CASE_COUNT,
  PLAIN_PREAMBLE,
  type Shape,
  ShapeError,
  type Step,
  type Term,
  UNNAMED,
} from './shape.ts';

const NAME = /^(?!(?:lines?|values?|times)$)[a-z]\w*$/i;
const LONGEST_SHAPE = 1000;

/** Reads the notation of docs/case-shapes.md. Throws a ShapeError that says what is wrong. */
export function parseShape(text: string): Shape {
  try {
    return parseParts(text.trim().replace(/\s+/g, ' '));
  } catch (error) {
    if (!(error instanceof ShapeError)) throw error;
    throw new ShapeError(
      `The case shape ${JSON.stringify(text.slice(0, LONGEST_SHAPE))} cannot be read: ${error.message}.\n` +
        'Write it like "2 lines" or "N M, N+M lines"; see docs/case-shapes.md.',
    );
  }
}

function parseParts(text: string): Shape {
  if (text.length > LONGEST_SHAPE) throw new ShapeError(`it is longer than ${LONGEST_SHAPE} characters`);
  const steps = text.replace(new RegExp(`, ?${BLANKS_COUNT}$`, 'i'), '');
  const [eachCase = '', start, ...others] = steps.split(';').reverse();
  if (others.length > 0) throw new ShapeError('it has more than one ";"');
  const known = new Set<string>();
  const preamble = start === undefined ? PLAIN_PREAMBLE : parsePreamble(start, known);
  return { preamble, eachCase: parseSteps(eachCase, known), blanksCount: steps !== text };
}

function parsePreamble(text: string, known: Set<string>): Step[] {
  const steps = parseSteps(text, known);
  if (!known.delete(CASE_COUNT)) {
    throw new ShapeError(`the part before ";" must name the number of cases ${CASE_COUNT}`);
  }
  if (steps.some(dependsOnCaseCount)) {
    throw new ShapeError(`the part before ";" is shared by all cases, so it cannot depend on ${CASE_COUNT}`);
  }
  return steps;
}

function dependsOnCaseCount(step: Step): boolean {
  if (step.kind === 'named') return false;
  if (step.amount.some((term) => term.names.includes(CASE_COUNT))) return true;
  return step.kind === 'times' && step.steps.some(dependsOnCaseCount);
}

function parseSteps(text: string, known: Set<string>): Step[] {
  return splitAtOuterCommas(text).map((step) => parseStep(step.trim(), known));
}

function splitAtOuterCommas(text: string): string[] {
  const parts: string[] = [];
  let depth = 0;
  for (const piece of text.split(',')) {
    parts.push(depth > 0 ? `${parts.pop()},${piece}` : piece);
    depth += piece.split('(').length - piece.split(')').length;
  }
  if (depth !== 0) throw new ShapeError('its brackets do not match');
  return parts;
}

function parseStep(text: string, known: Set<string>): Step {
  if (text === '') throw new ShapeError('a step is empty');
  const [, repeats, group] = /^(.+?) times ?\((.*)\)$/i.exec(text) ?? [];
  if (repeats !== undefined && group !== undefined) {
    return { kind: 'times', amount: parseAmount(repeats, known), steps: parseSteps(group, new Set(known)) };
  }
  const [, amount, unit] = /^(.+) (line|value)s?$/i.exec(text) ?? [];
  if (amount !== undefined) {
    return { kind: unit?.toLowerCase() === 'line' ? 'lines' : 'values', amount: parseAmount(amount, known) };
  }
  const names = text.replace(/ ?(\.\.\.|…)$/, '');
  return { kind: 'named', names: parseNames(names, known), open: names !== text };
}

function parseNames(text: string, known: Set<string>): string[] {
  const names = text.split(' ');
  for (const name of names.filter((each) => each !== UNNAMED)) {
    if (!NAME.test(name)) {
      throw new ShapeError(`${JSON.stringify(text)} is neither a list of names nor a number of lines`);
    }
    if (known.has(name)) throw new ShapeError(`${name} is named twice (did you mean "${name} lines"?)`);
    known.add(name);
  }
  return names;
}

function parseAmount(text: string, known: Set<string>): Term[] {
  const terms = text.replace(/ ?([-+*]) ?/g, '$1').split(/(?=[-+])/);
  return terms.map((written) => {
    const term: Term = { factor: written.startsWith('-') ? -1 : 1, names: [] };
    // "2N" is short for "2*N".
    const factors = written.replace(/^[-+]/, '').replace(/^(\d+)(?=[a-z])/i, '$1*');
    for (const factor of factors.split('*')) {
      if (/^\d{1,15}$/.test(factor)) term.factor *= Number(factor);
      else if (known.has(factor)) term.names.push(factor);
      else if (NAME.test(factor)) throw new ShapeError(`no earlier line of the case names ${factor}`);
      else throw new ShapeError(`${JSON.stringify(text)} is not an amount like 3, N or 2*N-1`);
    }
    return term;
  });
}
