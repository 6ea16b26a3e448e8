import type { SourceMapPayload } from 'node:module';
import type { Kata } from '../../solution.ts';

/** One of the user's files as CommonJS. Plain JavaScript is unchanged, as some tests read a function's text. */
export interface Script {
  path: string;
  code: string;
  map?: SourceMapPayload;
  /** The file that each of its relative imports means. */
  imports: Record<string, string>;
}

/** What the build leaves for the runner. Each role is the path of one of `scripts`. */
export interface JavaScriptPlan extends Kata {
  scripts: Script[];
}
