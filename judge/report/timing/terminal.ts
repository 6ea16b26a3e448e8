import type { Timing } from '../../model/timing.ts';
import { escapeControls, escapeLine } from '../escape.ts';
import { type Colors, indented } from '../terminal/screen.ts';
import { describeMethod } from './phrases.ts';
import { paddedRows, type Section, timingSections } from './sections.ts';
import { warningsOf } from './warnings.ts';

function sectionLines(section: Section, { bold, dim, red }: Colors): string[] {
  const [head = '', ...rows] = paddedRows(section).map((row) => row.join('  ').trimEnd());
  const table = rows.length > 0 ? [dim(head), ...rows] : [];
  const remarks = section.remarks.map((remark) => (section.topic === 'ranking' ? red(remark) : remark));
  return ['', bold(section.title), ...indented(2, [...table, ...remarks])];
}

export function timingLines(timing: Timing, colors: Colors): string[] {
  const warnings = warningsOf(timing).map((text) => `${colors.yellow('warning:')} ${escapeControls(text)}`);
  return [
    `${colors.bold(escapeLine(timing.problem))}  ${colors.dim(describeMethod(timing))}`,
    ...timingSections(timing).flatMap((section) => sectionLines(section, colors)),
    ...(warnings.length > 0 ? ['', ...warnings] : []),
  ];
}
