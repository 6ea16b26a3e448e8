import { escaped, type Typesetter } from './markup.ts';

// Enough of LaTeX for the statements of Kattis and Polygon.

const GROUP = String.raw`\{((?:[^{}]|\{[^{}]*\})*)\}`;
const withGroups = (pattern: string) =>
  new RegExp(
    pattern.replaceAll('{}', () => GROUP),
    'g',
  );
const MACRO = withGroups(String.raw`\\(?:(?:re)?newcommand\{?|def)(\\[a-zA-Z]+)\}?{}`);
const TAGS = { textbf: 'b', 'emph|textit': 'i', texttt: 'code', underline: 'u', caption: 'figcaption' };

const RULES: [RegExp, string][] = [
  [withGroups(String.raw`\\(begin\{problem\}|problemname|exmpfile|label|[hv]space\*?|phantom)(?:{})+`), ''],
  [/\\illustration\{[^{}]*\}\{([^{}"]*)\}/g, '<img width="280" src="$1">\\caption'],
  [/\\includegraphics(?:\[.*?\])?\{([^{}"]*)\}/g, '<img src="$1">'],
  [/\\href\{[^{}]*\}/g, ''],
  [/\\(?:sub)*section\*?\{([^{}]*)\}/g, '<h2>$1</h2>'],
  [/\\(?:begin\{)?(Input|Output|Interaction|Notes?|Scoring)(File)?\b\}?/g, '<h2>$1</h2>'],
  ...Object.entries(TAGS).map(([command, tag]): [RegExp, string] => [
    withGroups(String.raw`\\(?:${command}){}`),
    `<${tag}>$1</${tag}>`,
  ]),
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
const LITERALS =
  /\\[$\\%]|%.*\n?|\\begin\{(?:verbatim|lstlisting)\}\n?([\s\S]*?)\\end\{\w+\}|\$\$([^$]+)\$\$|\$([^$]+)\$|\\\[([\s\S]+?)\\\]|[&<>]/g;
const TABLE = withGroups(String.raw`\\begin\{tabular\}{}([\s\S]*?)\\end\{tabular\}`);

/** Setters name their limits, as in `\newcommand{\maxn}{10^5}`. One pass, so no macro can run for ever. */
function withMacrosExpanded(tex: string): string {
  const macros = new Map([...tex.matchAll(MACRO)].map(([, name, meaning]) => [name, meaning]));
  return tex.replace(MACRO, '').replace(/\\[a-zA-Z]+/g, (name) => macros.get(name)?.slice(0, 200) ?? name);
}

function table(_whole: string, _columns: string, body: string): string {
  const rows = body
    .replaceAll('\\hline', '')
    .split('\\\\')
    .filter((row) => row.trim());
  return `<table>${rows.map((row) => `<tr><td>${row.split(/(?<!\\)&#38;/).join('<td>')}`).join('')}</table>`;
}

export function fromTex(tex: string, typeset: Typesetter): string {
  // What is finished hides as entities from the rules that follow.
  const hidden = (html: string) =>
    html.replaceAll('&#38;', '&amp;').replace(/[\\{}%~`'\n-]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const text = withMacrosExpanded(tex).replace(LITERALS, (whole, code, display, inline, bracket) => {
    if (code !== undefined) return hidden(`<pre>${escaped(code)}</pre>`);
    const formula = display ?? inline ?? bracket;
    if (formula) return hidden(typeset(formula, inline === undefined));
    return whole.startsWith('%') ? '' : escaped(whole);
  });
  return RULES.reduce((html, [pattern, to]) => html.replace(pattern, to), text.replace(TABLE, table));
}
