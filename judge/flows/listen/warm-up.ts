import { assetPath } from '../../assets.ts';
import { withSession } from '../../engine/session.ts';
import { languageByExtension } from '../../languages/table.ts';
import { ignoring, JudgeError } from '../../model/errors.ts';
import { STANDARD_HEADER } from '../../toolchains/precompiled/header.ts';
import { queue } from '../../toolchains/precompiled/precompiled.ts';
import type { Template } from '../new/template.ts';

/** Has the standard headers precompiled while a contestant in C++ waits for the first problem. */
export async function warmUp({ file }: Template, signal?: AbortSignal): Promise<void> {
  await withSession(
    { signal },
    () => {},
    async ({ languages, builds }) => {
      if (languageByExtension(languages, file)?.name !== 'cpp') return;
      queue(STANDARD_HEADER, await builds.recipeOf({ path: assetPath('templates/solution.cpp') }));
      // A missing compiler is reported by the first run.
    },
  ).catch(ignoring(JudgeError));
}
