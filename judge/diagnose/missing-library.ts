import { BUILT_IN } from '../languages/rows.ts';
import type { Diagnostic } from '../model/diagnostic.ts';

/** `output` is a compiler's, or the stderr of a crash. */
export function missingLibrary(output: string): Diagnostic | undefined {
  for (const { sign, installs, namedBy } of BUILT_IN.flatMap((row) => row.missingLibrary ?? [])) {
    const name = sign.exec(output)?.[1];
    if (!name) continue;
    const command = installs.find(([pattern]) => pattern.test(name))?.[1].replace('{name}', name) ?? null;
    return { kind: 'missing-library', name, command, namedBy };
  }
  return undefined;
}
