import { cellKey, type Grading, type SubmissionResult } from '../../model/standings.ts';
import { counted } from '../../model/wording.ts';
import { escapeLine } from '../escape.ts';
import {
  changeText,
  hardestText,
  pointsText,
  summaryText,
  totalTitles,
  unfairResults,
} from '../grading/phrases.ts';
import { describeTests } from '../terminal/details.ts';
import { Failure } from './failure.tsx';
import { renderPage } from './page.tsx';
import { Badge, Quoted, Table, TextRow } from './parts.tsx';

const FAILURES_SHOWN = 3;

/** It lies over the standings while a link points at it, and so the reader keeps their place in them. */
function Details({ result, id }: { result: SubmissionResult; id: string }) {
  const { author, problem, solution, verdict, message, tests } = result;
  const failed = message === null ? tests.filter((test) => test.verdict !== 'AC') : [];
  const others = failed.slice(FAILURES_SHOWN).map((test) => `${escapeLine(test.name)} ${test.verdict}`);
  return (
    <aside class="card details" id={id} tabIndex={-1}>
      <h2>
        <Badge verdict={verdict} /> {escapeLine(`${author} · ${problem}`)}
        <a href="#closed">Close</a>
      </h2>
      <p class="dim">
        {escapeLine(solution)}
        {message === null && ` · ${describeTests(tests)}`}
      </p>
      {message !== null && <Quoted title="Why no test ran" text={message} />}
      {failed.slice(0, FAILURES_SHOWN).map((test, at) => (
        <Failure
          test={{ ...test, differences: test.differences?.slice(0, 1) }}
          solution={escapeLine(test.worker ?? author)}
          id={`${id}-${at}`}
        />
      ))}
      {others.length > 0 && <p class="dim">{`Also: ${others.join(', ')}`}</p>}
    </aside>
  );
}

function Standings({ grading, ids }: { grading: Grading; ids: Map<string, string> }) {
  const { problems, standings } = grading;
  const head = ['#', 'Author', ...totalTitles(grading), ...problems.map(({ name }) => escapeLine(name))];
  return (
    <section class="standings">
      <h2>Standings</h2>
      <Table label="Authors against problems" head={head}>
        {standings.map(({ rank, author, solved, points, outcomes }) => (
          <tr>
            <td>{rank}</td>
            <th scope="row">{escapeLine(author)}</th>
            <td>{solved}</td>
            {points !== null && <td>{pointsText(points)}</td>}
            {outcomes.map((outcome, at) => {
              if (!outcome) return <td class="dim">–</td>;
              const id = ids.get(cellKey({ author, problem: problems[at]?.name ?? '' }));
              const badge = <Badge verdict={outcome.verdict} />;
              return (
                <td>
                  {id ? <a href={`#${id}`}>{badge}</a> : badge}{' '}
                  {outcome.points !== null && pointsText(outcome.points)}
                </td>
              );
            })}
          </tr>
        ))}
      </Table>
    </section>
  );
}

function List({ title, head, rows }: { title: string; head: string[]; rows: string[][] }) {
  if (rows.length === 0) return null;
  return (
    <section class="list">
      <h2>{title}</h2>
      <Table label={title} head={head}>
        {rows.map(TextRow)}
      </Table>
    </section>
  );
}

/** The page of `judge grade --html`. */
export function gradePage(grading: Grading): string {
  const { problems, results, unplaced, changes } = grading;
  const failed = results.filter(({ verdict }) => verdict !== 'AC');
  const ids = new Map(failed.map((result, at) => [cellKey(result), `s${at}`]));
  const [only, second] = problems;
  const title = only && !second ? only.name : counted(problems.length, 'problem');
  const summary = `${summaryText(grading)}${changes?.length === 0 ? '. Nothing has changed' : ''}`;
  return renderPage({ command: 'judge grade', title, summary }, [
    <List
      title="No fair verdict"
      head={['Submissions', 'Cause']}
      rows={unfairResults(grading).map(([cause, some]) => [String(some.length), cause.split('\n')[0] ?? ''])}
    />,
    <List
      title="Changes"
      head={['Author', 'Problem', 'Change']}
      rows={changes?.map((change) => [change.author, change.problem, changeText(change)]) ?? []}
    />,
    <List
      title="Problems"
      head={['Problem', 'Accepted', 'Most failed tests (submissions)']}
      rows={problems.map((problem) => [
        problem.name,
        `${problem.solved} of ${problem.submissions}`,
        hardestText(problem),
      ])}
    />,
    <Standings grading={grading} ids={ids} />,
    <List
      title="Files that were not placed"
      head={['File', 'Why']}
      rows={unplaced.map(({ path, reason }) => [path, reason])}
    />,
    failed.map((result, at) => <Details result={result} id={`s${at}`} />),
  ]);
}
