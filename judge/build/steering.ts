import { baseEnvironment } from '../process/placement.ts';
import { environmentOf } from './job.ts';
import type { Toolchain } from './toolchain.ts';

/**
 * The variables that a compiler gets, which are part of a build's key.
 * `PATH` differs from shell to shell, and counts through the tools that it leads to.
 */
export function steeringVariables(toolchain: Toolchain): Record<string, string | undefined> {
  return { ...baseEnvironment(), PATH: undefined, ...environmentOf(toolchain, 1024) };
}
