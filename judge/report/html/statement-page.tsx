import type { IllustratedSheet, PictureReader, ProblemSheet } from '../../model/statement.ts';
import { escapeLine } from '../escape.ts';
import { hasOwnSamples, setRow } from '../problem-sheet.ts';
import { renderPage } from './page.tsx';
import { Quoted, Table, TextRow } from './parts.tsx';
import { ProseText } from './prose.tsx';
import { PROSE_STYLES } from './prose-styles.ts';

export function Statement({ sheet, readPicture }: IllustratedSheet) {
  const { prose, samples } = sheet;
  return (
    <article class="prose">
      <ProseText prose={prose} readPicture={readPicture} />
      {!hasOwnSamples(prose) &&
        samples.map(({ name, input, answer }) => (
          <div class="sampleio-wrapper">
            <Quoted title={`${escapeLine(name)}: input`} text={input} />
            {answer !== null && <Quoted title={`${escapeLine(name)}: answer`} text={answer} />}
          </div>
        ))}
    </article>
  );
}

/** The page of `judge show --html`. */
export function statementPage(sheet: ProblemSheet, readPicture: PictureReader): string {
  const head = ['Test set', 'Tests', 'Time', 'Memory', 'Points', 'Note'];
  const rows = sheet.sets.map(setRow);
  const isUsed = (_: string, column: number) => rows.some((row) => row[column]);
  return renderPage(
    { command: 'judge show', title: sheet.title, summary: sheet.judging, styles: PROSE_STYLES },
    <section>
      {rows.length > 0 && (
        <Table label="Limits and points" head={head.filter(isUsed)}>
          {rows.map((row) => TextRow(row.filter(isUsed)))}
        </Table>
      )}
      <Statement sheet={sheet} readPicture={readPicture} />
    </section>,
  );
}
