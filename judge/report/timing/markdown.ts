import type { Timing } from '../../model/timing.ts';
import { escapeLine } from '../escape.ts';
import { describeMethod } from './phrases.ts';
import { paddedRows, type Section, timingSections } from './sections.ts';
import { warningsOf } from './warnings.ts';

/** Keeps a name or a program's words from becoming markup, a link, or another cell. */
function literal(text: string): string {
  return text
    .replace(/[\\`*_[\]<>|~&$@]|:(?=\/\/)|(?<=www)\./gi, '\\$&')
    .replace(/^(\d*)([-+#.)])(?=#* )/, '$1\\$2');
}

function table({ head, rows, figures }: Section): string[] {
  if (rows.length === 0) return [];
  const [titles = [], ...body] = paddedRows({ head, figures, rows: rows.map((row) => row.map(literal)) });
  const rules = titles.map(({ length }, column) =>
    (figures.includes(column) ? ':' : '-').padStart(length, '-'),
  );
  return [[titles, rules, ...body].map((row) => `| ${row.join(' | ')} |`).join('\n')];
}

export function timingMarkdown(timing: Timing): string {
  const blocks = [
    `### ${literal(escapeLine(timing.problem))}`,
    describeMethod(timing),
    ...timingSections(timing).flatMap((section) => [
      `**${literal(section.title)}**`,
      ...table(section),
      ...section.remarks.map(literal),
    ]),
    ...warningsOf(timing).map((text) => `> ${literal(escapeLine(text))}`),
  ];
  return `${blocks.join('\n\n')}\n`;
}
