import { faultyRun } from '../model/measurement.ts';
import type { Runnable } from '../model/program.ts';
import type { Execution, Executor } from './executor.ts';

/** The files of a program that runs where it lies, as they were when it was built. */
export interface HeldVersion {
  /** Once one of them is saved there is a `copy` to run, or a `fault` if no copy can stand in. */
  check(): { copy?: Runnable; fault?: string };
}

/** An executor whose every result is of the version of a program that was built. `held` goes by `snapshot`. */
export function keepingToOneVersion(executor: Executor, held: Map<string, HeldVersion>): Executor {
  const check = ({ program }: Execution) => held.get(program.snapshot ?? '')?.check() ?? {};

  /** Runs again if a program was saved meanwhile, since nobody knows which version ran. */
  async function steadily<Result>(
    executions: Execution[],
    run: (current: (execution: Execution) => Execution) => Promise<Result>,
    spoil: (result: Result, fault: string) => Result,
  ): Promise<Result> {
    const copies = new Map(executions.map((execution) => [execution, check(execution).copy]));
    const result = await run((execution) => ({
      ...execution,
      program: copies.get(execution) ?? execution.program,
    }));
    const after = executions.map((execution) => ({ ...check(execution), ran: copies.get(execution) }));
    const fault = after.find((version) => version.fault)?.fault;
    if (fault) return spoil(result, fault);
    return after.every(({ copy, ran }) => copy === ran) ? result : steadily(executions, run, spoil);
  }

  return {
    folder: executor.folder,
    isConfined: executor.isConfined,
    close: () => executor.close(),
    run: (execution) =>
      steadily(
        [execution],
        (current) => executor.run(current(execution)),
        (_run, fault) => faultyRun(fault),
      ),
    interact: ({ solution, interactor, ...rest }) =>
      steadily(
        [solution, interactor],
        (current) =>
          executor.interact({ ...rest, solution: current(solution), interactor: current(interactor) }),
        (interaction, fault) => ({ ...interaction, solution: faultyRun(fault) }),
      ),
  };
}
