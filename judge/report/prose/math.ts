import { replacements, subsuperscripts } from 'unicodeit/ts_dist/js/data.js';

// TeX formulas as one line of Unicode. unicodeit has the symbols; its own converter knows no arguments.

const TOKEN = /\\[a-zA-Z]+|\\.|\s+|./gsu;
const SCRIPTS = new Map(subsuperscripts.map(([from, to]) => [from, to]));
const SYMBOLS = new Map([
  ...replacements.map(([name, symbol]) => [name, symbol] as const),
  ...Object.entries({
    '\\lt': '<',
    '\\gt': '>',
    '\\dots': '…',
    '\\lvert': '|',
    '\\rvert': '|',
    '\\iff': '⇔',
    '\\implies': '⇒',
    '\\bmod': ' mod ',
    '\\mod': ' mod ',
    '\\choose': ' choose ',
    '\\\\': '; ',
    '\\!': '',
    '&': ' ',
    '~': ' ',
    '-': '-',
    "'": "'",
  }),
]);
const SPACES = /^(\s+|\\[,;: ]|\\q?quad|\\enspace)$/;
const UNSEEN = /^\\(left|right|[bB]igg?[lr]?|(no)?limits|displaystyle|bf|it|rm|tt)$/;
const TEXT = /^\\(text\w*|mbox|mathtt|mathrm|operatorname)$/;
const FONT = /^\\(math\w+|boldsymbol|underline)$/;

/** Raised or lowered letters where Unicode has them all, as in 10⁹ and Aᵢ, and otherwise 2^(N/2). */
export function script(mark: '^' | '_', text: string): string {
  const letters = [...text.replaceAll(' ', '').replaceAll('−', '-')];
  const moved = letters.map((letter) => (/[A-Z]/.test(letter) ? undefined : SCRIPTS.get(mark + letter)));
  if (moved.every((letter) => letter !== undefined)) return moved.join('');
  if (mark === '^' && text === '∘') return '°';
  return letters.length === 1 ? mark + letters.join('') : `${mark}(${text.trim()})`;
}

function bracketed(text: string): string {
  return /^([\d.]+|\p{L}|\([^()]*\))[\p{Lm}\p{No}!]*$/u.test(text) ? text : `(${text})`;
}

class Formula {
  readonly #tokens: string[];
  #next = 0;
  #isText = false;

  constructor(tex: string) {
    this.#tokens = tex.match(TOKEN) ?? [];
  }

  /** Reads up to `closer` and past it, or to the end. */
  until(closer?: string): string {
    let text = '';
    for (let token = this.#take(); token !== undefined && token !== closer; token = this.#take()) {
      text += this.#render(token);
    }
    return text;
  }

  #take(): string | undefined {
    return this.#tokens[this.#next++];
  }

  #argument(): string {
    const token = this.#take() ?? '';
    return /^\s/.test(token) ? this.#argument() : this.#render(token).trim();
  }

  #text(): string {
    const was = this.#isText;
    this.#isText = true;
    if (this.#tokens[this.#next]?.trim() === '') this.#take();
    const text = this.#render(this.#take() ?? '');
    this.#isText = was;
    return text;
  }

  #environment(isOpening: boolean): string {
    const name = this.#argument();
    if (name === 'array' && isOpening) this.#argument();
    const brackets = name === 'cases' ? '{}' : /matrix|array/.test(name) ? '[]' : '  ';
    return brackets.charAt(isOpening ? 0 : 1);
  }

  #withArguments(command: string): string | undefined {
    switch (command) {
      case '\\frac':
      case '\\dfrac':
      case '\\tfrac':
        return `${bracketed(this.#argument())}/${bracketed(this.#argument())}`;
      case '\\binom':
        return `C(${this.#argument()}, ${this.#argument()})`;
      case '\\sqrt': {
        const degree = this.#tokens[this.#next] === '[' && this.#take() ? script('^', this.until(']')) : '';
        return `${degree}√${bracketed(this.#argument())}`;
      }
      case '\\pmod':
        return ` (mod ${this.#argument()})`;
      case '\\not':
        return `${this.#argument()}\u0338`.normalize();
      case '\\overset': {
        const above = this.#argument();
        return this.#argument() + script('^', above);
      }
      case '\\color':
      case '\\vphantom':
        this.#argument();
        return '';
      case '\\begin':
      case '\\end':
        return this.#environment(command === '\\begin');
      default:
        return undefined;
    }
  }

  #render(token: string): string {
    if (token === '{') {
      const group = this.until('}');
      return group.includes(' choose ') && !group.startsWith('(') ? `(${group})` : group;
    }
    if (SPACES.test(token)) return ' ';
    if (UNSEEN.test(token)) return '';
    if (TEXT.test(token)) return this.#text();
    if (FONT.test(token)) return this.#argument();
    if (this.#isText && !token.startsWith('\\')) return token;
    if (token === '^' || token === '_') return script(token, this.#argument());
    const known = this.#withArguments(token) ?? SYMBOLS.get(token);
    if (known !== undefined) return known;
    // An escaped sign, or a function such as \log, which must not run into the letter before it.
    const isAfterLetter = /^[a-z\d]$/i.test(this.#tokens[this.#next - 2] ?? '') && token.length > 2;
    return token.replace(/^\\(?=.)/, isAfterLetter ? ' ' : '');
  }
}

export function mathToText(tex: string): string {
  return new Formula(tex)
    .until()
    .replace(/ +/g, ' ')
    .replace(/ ;/g, ';')
    .replace(/; ?(?=$|[\]}])/g, '')
    .trim();
}
