import { faultyRun } from '../model/measurement.ts';
import type { Launch, Runner } from './executor.ts';

/** Runs again if a program was saved meanwhile, since nobody knows which version ran. It then runs from its copy. */
async function steadily<Result>(
  launches: Launch[],
  run: () => Promise<Result>,
  spoil: (result: Result, fault: string) => Result,
): Promise<Result> {
  const check = () => launches.map(({ program }) => program.checkVersion?.());
  const before = check();
  const result = await run();
  const after = check();
  const fault = after.find((version) => version?.fault)?.fault;
  if (fault) return spoil(result, fault);
  const hasMoved = after.some((version, at) => version?.isCopied !== before[at]?.isCopied);
  return hasMoved ? steadily(launches, run, spoil) : result;
}

/** A runner whose every result is of the version of a program that was built. */
export function keepingToOneVersion(runner: Runner): Runner {
  return {
    folder: runner.folder,
    close: () => runner.close(),
    run: (launch) =>
      steadily(
        [launch],
        () => runner.run(launch),
        (_run, fault) => faultyRun(fault),
      ),
    converse: (launch) =>
      steadily(
        [launch.solution, launch.interactor],
        () => runner.converse(launch),
        (dialogue, fault) => ({ ...dialogue, solution: faultyRun(fault) }),
      ),
  };
}
