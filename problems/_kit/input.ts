import { readFileSync } from 'node:fs';

/** The input breaks the problem's format. The message is one line, fit for stderr. */
export class InputError extends Error {}

export function demand(condition: boolean, cause: string): asserts condition {
  if (!condition) throw new InputError(cause);
}

/** Quotes a piece of the input for a message: short, and with control characters escaped. */
export function quote(text: string): string {
  const quoted = JSON.stringify(text.length > 30 ? `${text.slice(0, 30)}…` : text);
  // JSON leaves the controls above ASCII and the invisible characters as they are.
  return quoted.replace(/[\p{Cc}\p{Cf}]/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`);
}

export function integer(word: string | undefined, name: string, min: number, max: number): number {
  demand(word !== undefined, `${name} is missing`);
  demand(/^-?\d+$/.test(word), `${name} must be an integer, not ${quote(word)}`);
  const value = Number(word);
  demand(value >= min && value <= max, `${name} must be from ${min} to ${max}, not ${quote(word)}`);
  return value;
}

/** The lines of an input that are not blank, trimmed. */
export class Lines {
  readonly #lines: string[];
  #position = 0;

  constructor(text: string) {
    this.#lines = text
      .split(/\r\n?|\n/)
      .map((line) => line.trim())
      .filter((line) => line !== '');
  }

  get finished(): boolean {
    return this.#position >= this.#lines.length;
  }

  line(): string {
    const line = this.#lines[this.#position++];
    demand(line !== undefined, 'the input ends too early');
    return line;
  }

  words(): string[] {
    return this.line().split(/\s+/);
  }
}

/** Decodes UTF-8, or the UTF-16 that PowerShell and Notepad save. */
export function decode(bytes: Buffer): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) {
    return new TextDecoder('utf-16le').decode(bytes);
  }
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) {
    return new TextDecoder('utf-16be').decode(bytes);
  }
  return bytes.toString('utf8');
}

/** Reads the number of cases and then each case, naming the case in any error. */
export function parseCases<Case>(text: string, readCase: (lines: Lines) => Case, maxCases = 1e7): Case[] {
  const lines = new Lines(text);
  demand(!lines.finished, 'the input is empty, but must start with the number of cases');
  const count = integer(lines.line(), 'the number of cases', 1, maxCases);
  const cases: Case[] = [];
  for (let number = 1; number <= count; number++) {
    try {
      cases.push(readCase(lines));
    } catch (error) {
      throw error instanceof InputError ? new InputError(`Case #${number}: ${error.message}`) : error;
    }
  }
  demand(lines.finished, `the input goes on after case #${count}, the last that it announces`);
  return cases;
}

/** Parses standard input. Malformed input ends the program with one line on stderr. */
export function readCases<Case>(readCase: (lines: Lines) => Case, maxCases?: number): Case[] {
  try {
    return parseCases(decode(readFileSync(0)), readCase, maxCases);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.error(error.message);
    process.exit(1);
  }
}
