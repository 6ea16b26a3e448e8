// Holds the comparer to the cases of Kattis's default output validator, in a local copy of problemtools:
//   npx tsx judge/dev/default-validator-cases.ts PATH/TO/problemtools

import { join } from 'node:path';
import { compareFiles } from '../check/compare.ts';
import { isFile, listFolder } from '../files/listing.ts';
import { readText } from '../files/text.ts';
import { defaultComparison } from '../formats/kattis/default-validator.ts';
import { splitWords } from '../formats/kattis/fields.ts';

const root = join(process.argv[2] ?? '.', 'tests', 'default_validator_tests');
const names = listFolder(root).folders.filter((name) => name.startsWith('test_'));
if (names.length === 0) {
  console.error(`There are no cases in ${root}. Name a copy of github.com/Kattis/problemtools.`);
  process.exit(2);
}

const disagreeing = names.filter((name) => {
  const file = (base: string) => join(root, name, base);
  const flags = isFile(file('args.txt')) ? splitWords(readText(file('args.txt'))) : [];
  const comparison = defaultComparison(flags, file('args.txt'), true);
  const { outcome } = compareFiles(file('judge.ans'), file('user.out'), comparison);
  return outcome !== (Number(readText(file('expected_exit_code.txt'))) === 42 ? 'accepted' : 'rejected');
});
for (const name of disagreeing) console.log(`disagrees: ${name}`);
console.log(`${names.length - disagreeing.length} of ${names.length} cases agree.`);
process.exitCode = disagreeing.length > 0 ? 1 : 0;
