import { languageTable } from '../build/languages.ts';
import { findToolchain } from '../build/toolchain.ts';

const REQUIRED_IN_CI = ['c', 'cpp', 'python', 'java', 'rust', 'go', 'ruby', 'perl'];
const TABLE = languageTable({ path: '', languages: {}, cacheLimitMb: 0 });

/** For `test.skipIf`. It says why, and under .ci/run a required language fails instead of skipping. */
export async function lacks(...names: string[]) {
  for (const name of names) {
    const language = TABLE.find((row) => row.name === name);
    if (!language) throw new Error(`There is no language ${name}.`);
    try {
      await findToolchain(language);
    } catch (error) {
      if (process.env.JUDGE_REQUIRE_TOOLCHAINS && REQUIRED_IN_CI.includes(name)) throw error;
      console.warn(`Skipping tests: ${(error as Error).message}`);
      return true;
    }
  }
  return false;
}
