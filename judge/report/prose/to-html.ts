import { DomUtils, parseDocument } from 'htmlparser2';
import { Marked } from 'marked';
import type { Prose } from '../../model/statement.ts';
import { mathToText } from './math.ts';

// Every kind of statement becomes HTML whose formulas are plain text.

type Text = Exclude<Prose, { markup: 'pdf' }>;

/** As pandoc has it, so that "$5 or $10" is no formula. */
const DOLLAR_MATH = /^\$\$([\s\S]+?)\$\$|^\$(?!\s)((?:\\.|[^$\\])+?)(?<!\s)\$(?!\d)/;
/** Samples, which are left alone, and then the three ways to write a formula. */
const ARCHIVE_MATH =
  /<pre class=[\s\S]*?<\/pre>|\${4}([^$]+)\${4}|\${3}([\s\S]+?)\${3}|(\\begin\{([\w*]+)\}[\s\S]*?\\end\{\4\})/g;

function escaped(text: string): string {
  return text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function formula(display: string | undefined, inline = ''): string {
  const text = escaped(mathToText(display ?? inline));
  return display === undefined ? text : `<blockquote>${text}</blockquote>`;
}

function fromHtml(html: string): string {
  // In a formula, `a<b` opens no tag.
  const decode = (tex: string) =>
    DomUtils.textContent(parseDocument(tex.replace(/<br\/?>/g, ' ').replaceAll('<', '&lt;')));
  return html.replace(ARCHIVE_MATH, (whole, dollars, inline, environment) => {
    const display = dollars ?? environment;
    if ((display ?? inline) === undefined) return whole;
    return formula(display && decode(display), inline && decode(inline));
  });
}

function fromMarkdown(markdown: string): string {
  const math = {
    name: 'math',
    level: 'inline' as const,
    start: (text: string) => text.indexOf('$'),
    tokenizer(text: string) {
      const [raw, display, inline] = DOLLAR_MATH.exec(text) ?? [];
      return raw ? { type: 'html', raw, text: formula(display, inline) } : undefined;
    },
  };
  return new Marked({ extensions: [math] }).parse(markdown, { async: false });
}

const TEX_RULES: [RegExp, string][] = [
  [/(?<!\\)%.*\n?/g, ''],
  [
    /\\(begin\{problem\}|problemname|illustration|includegraphics|exmpfile)(\[.*?\])?(\{([^{}]|\{[^{}]*\})*\})+/g,
    '',
  ],
  [/\\(?:sub)*section\*?\{([^{}]*)\}/g, '<h2>$1</h2>'],
  [/\\(Input|Output|Interaction|Notes?|Scoring)(File)?\b/g, '<h2>$1</h2>'],
  [/\\textbf\{([^{}]*)\}/g, '<b>$1</b>'],
  [/\\(?:emph|textit)\{([^{}]*)\}/g, '<i>$1</i>'],
  [/\\begin\{itemize\}/g, '<ul>'],
  [/\\end\{itemize\}/g, '</ul>'],
  [/\\begin\{enumerate\}/g, '<ol>'],
  [/\\end\{enumerate\}/g, '</ol>'],
  [/\\item\b/g, '<li>'],
  [/\\(begin|end)\{[^}]*\}(\[.*?\])?|\n\s*\n/g, '<p></p>'],
  [/\\\\/g, '<br>'],
  [/\\l?dots\b/g, '…'],
  [/``|''/g, '"'],
  [/---/g, '—'],
  [/~|\\[, ]/g, ' '],
  [/\\[a-zA-Z]+|(?<!\\)[{}]/g, ''],
  [/\\(.)/g, '$1'],
];
const TEX_LITERALS =
  /\\[$\\]|\\begin\{verbatim\}\n?([\s\S]*?)\\end\{verbatim\}|\$\$([^$]+)\$\$|\$([^$]+)\$|\\\[([\s\S]+?)\\\]|[&<>]/g;

/** Enough of LaTeX for the statements of Kattis and Polygon. */
function fromTex(tex: string): string {
  // What is finished hides as entities from the rules that follow.
  const hidden = (html: string) => html.replace(/[\\{}%~`'\n-]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const text = tex.replace(TEX_LITERALS, (whole, code, display, inline, bracket) => {
    if (code !== undefined) return hidden(`<pre>${escaped(code)}</pre>`);
    return (display ?? inline ?? bracket) ? hidden(formula(display ?? bracket, inline)) : escaped(whole);
  });
  return TEX_RULES.reduce((html, [pattern, to]) => html.replace(pattern, to), text);
}

export function toHtml({ markup, text }: Text): string {
  const unix = text.replace(/\r\n?/g, '\n');
  if (markup === 'html') return fromHtml(unix);
  return markup === 'tex' ? fromTex(unix) : fromMarkdown(unix);
}
