import { faultyRun } from '../model/measurement.ts';
import type { Execution, Executor } from './executor.ts';

/** Runs again if a program was saved meanwhile, since nobody knows which version ran. It then runs from its copy. */
async function steadily<Result>(
  launches: Execution[],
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
export function keepingToOneVersion(executor: Executor): Executor {
  return {
    folder: executor.folder,
    close: () => executor.close(),
    run: (execution) =>
      steadily(
        [execution],
        () => executor.run(execution),
        (_run, fault) => faultyRun(fault),
      ),
    interact: (execution) =>
      steadily(
        [execution.solution, execution.interactor],
        () => executor.interact(execution),
        (interaction, fault) => ({ ...interaction, solution: faultyRun(fault) }),
      ),
  };
}
