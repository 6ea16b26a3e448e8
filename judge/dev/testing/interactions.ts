import { folderWith, judgeRun } from './cli.ts';
import { sh } from './packages.ts';

/** Each solution's verdict from an interactor that asks for 1 + 2, or `flush` for an early TLE with that hint. */
export async function talkToAdder(solutions: Record<string, string>, flags: string[] = []) {
  const folder = folderWith({ ...solutions, '1.in': '', adder: sh('echo 1 2; read sum; [ "$sum" = 3 ]') });
  const args = ['1.in', ...Object.keys(solutions), '--interactor', 'adder', '-t', '10', '-j', '4', ...flags];
  const { results } = await judgeRun(folder, args);
  return Object.fromEntries(
    results.map(({ solution, verdict, tests: [ran] }) => {
      const isEarly = verdict === 'TLE' && ran.wallMs < 10_000 && /flush/.test(ran.hints.join());
      return [solution, isEarly ? 'flush' : verdict];
    }),
  );
}
