import type { SolutionResult } from '../../model/result.ts';
import { counted } from '../../model/wording.ts';
import { escapeLine } from '../escape.ts';
import { renderPage } from './page.tsx';
import { Results } from './results.tsx';

/** The page of `judge run --html`. */
export function runPage(results: SolutionResult[], cutShort?: string): string {
  const problems = [...new Set(results.map(({ problem }) => problem))];
  const [only] = problems.length === 1 ? problems : [];
  const accepted = results.filter(({ verdict }) => verdict === 'AC').length;
  const ending = cutShort === undefined ? '' : `. The run was cut short: ${escapeLine(cutShort)}`;
  return renderPage(
    {
      command: 'judge run',
      title: only ?? counted(problems.length, 'problem'),
      summary: `${accepted} of ${counted(results.length, 'solution')} accepted${ending}`,
    },
    problems.map((name, index) => (
      <Results
        title={only ? 'Results' : name}
        results={results.filter(({ problem }) => problem === name)}
        id={`p${index}`}
      />
    )),
  );
}
