import { basename, dirname, join, parse } from 'node:path';
import { filesBelow, foldersToEnter, isFile, isFolder, listFolder } from '../../files/listing.ts';
import { ownOutputFinder } from '../../files/own-outputs.ts';
import { withSlashes } from '../../files/places.ts';
import { readEnd } from '../../files/text.ts';
import type { Language } from '../../model/program.ts';
import { holdsAnswers, holdsInputs, holdsTests, solutionCandidates } from '../roles.ts';

// Pairs inputs with answers by their names, in all the usual namings and in any letter case.

export interface Pair {
  name: string;
  input: string;
  answer: string | null;
  /** Where the answer is, or would be found. */
  answerTarget: string;
  /** The subtask that its name states. */
  set?: string;
  /** The input is gone. */
  isLost?: boolean;
}

/** In order of trust: beside an `.ans`, an `.out` is often the user's own output. */
const ANSWER_EXTENSIONS = ['ans', 'out', 'expected', 'exp', 'ok', 'sol'];
const ANSWER_WORDS = ['answer', 'ans', 'expected_output', 'expected'];
const INPUT_EXTENSION = /^(.+)\.inp?(?:\.txt)?$/i;
const INPUT_WORD = /^(|.*[-_. ])(input|in)(\d*|[-_. ].*)\.txt$/i;
/** COCI's `name.in.1a`, whose number is the subtask, and its sample `name.dummy.in.1`. */
const COCI_INPUT = /^(.+?(\.dummy)?)\.in\.((\d+)[a-z]*)$/i;
const USACO_INPUT = /^I\.(\d+)$/i;
const MAX_DEPTH = 8;

interface InputName extends Pick<Pair, 'name' | 'set'> {
  answers: string[];
  usual: string;
}

/** The namings that end in the test's number. */
function readNumberedName(file: string): InputName | undefined {
  const answeredBy = (usual: string) => ({ answers: [usual], usual });
  const number = USACO_INPUT.exec(file)?.[1];
  if (number !== undefined) return { name: number, ...answeredBy(`O.${number}`) };
  const [, task, dummy, test, subtask] = COCI_INPUT.exec(file) ?? [];
  if (task === undefined) return undefined;
  return { name: `${task}.${test}`, set: dummy ? 'sample' : subtask, ...answeredBy(`${task}.out.${test}`) };
}

/** The test's name and its answer's possible names, if the file is named as an input. */
function readInputName(file: string): InputName | undefined {
  const numbered = readNumberedName(file);
  if (numbered) return numbered;
  const stem = INPUT_EXTENSION.exec(file)?.[1];
  if (stem !== undefined) {
    const answers = ANSWER_EXTENSIONS.flatMap((extension) => [
      `${stem}.${extension}`,
      `${stem}.${extension}.txt`,
    ]);
    return { name: stem, answers, usual: `${stem}.out` };
  }
  const [, before, word, after = ''] = INPUT_WORD.exec(file) ?? [];
  // In hole_in_one_output.txt, the word is only part of a title.
  if (before === undefined || /(^|[-_. ])(out(put)?|ans(wer)?|expected)(?![a-z])/i.test(after))
    return undefined;
  const opposites = word?.length === 2 ? ['out', 'output'] : ['output', 'out'];
  const name = `${before}${after}`.replace(/^[-_. ]+|[-_. ]+$/g, '') || file.slice(0, -'.txt'.length);
  return {
    name,
    answers: [...ANSWER_WORDS, ...opposites].map((other) => `${before}${other}${after}.txt`),
    usual: `${before}${opposites[0]}${after}.txt`,
  };
}

export function isInputFile(path: string): boolean {
  return (
    readInputName(basename(path)) !== undefined || (holdsInputs(basename(dirname(path))) && isFile(path))
  );
}

/** A compiler's `a.out` is no answer to `a.in`. */
function isCompiled(path: string): boolean {
  const startsAsProgram = () => /^(7f454c46|cffaedfe)/.test(readEnd(path, 'head', 4).toString('hex'));
  return basename(path) === 'a.out' && isFile(path) && startsAsProgram();
}

function answerFinder(
  folder: string,
  files: string[],
  isNoAnswer: (path: string) => boolean,
): (names: string[]) => string | null {
  const exact = new Set(files);
  const folded = new Map(files.map((file) => [file.toLowerCase(), file]));
  return (names) => {
    for (const name of names) {
      const file = exact.has(name) ? name : folded.get(name.toLowerCase());
      if (file !== undefined && !isNoAnswer(join(folder, file))) return join(folder, file);
    }
    return null;
  };
}

/** The inputs of one folder with their answers from another, or from the same. */
export function pairFiles(
  inputs: string,
  answers: string,
  takeEveryFile = false,
  { files } = listFolder(inputs),
): Pair[] {
  const isOwnOutput = ownOutputFinder();
  const isNoAnswer = (path: string) => isCompiled(path) || isOwnOutput(path);
  const findAnswer = answerFinder(
    answers,
    answers === inputs ? files : listFolder(answers).files,
    isNoAnswer,
  );
  const pairs = files.flatMap((file) => {
    const read = readInputName(file) ?? (takeEveryFile ? readInputName(`${parse(file).name}.in`) : undefined);
    if (!read) return [];
    const answer = findAnswer(answers === inputs ? read.answers : [...read.answers, file]);
    // A second download of a.in is called a.in.1.
    if (!answer && read.set && files.includes(file.replace(/\.\d+$/, ''))) return [];
    const free = () => [read.usual, ...read.answers].find((name) => !isNoAnswer(join(answers, name)));
    const answerTarget = answer ?? join(answers, free() ?? read.usual);
    return [
      {
        name: read.name,
        ...(read.set && { set: read.set }),
        input: join(inputs, file),
        answer,
        answerTarget,
      },
    ];
  });
  return answers === inputs ? [...pairs, ...lostNumbered(inputs, files, pairs)] : pairs;
}

/** Among tests of a numbered naming, an answer without its input shows that one is lost. */
function lostNumbered(folder: string, files: string[], pairs: Pair[]): Pair[] {
  if (!files.some(readNumberedName)) return [];
  const paired = new Set(pairs.map(({ answer }) => answer));
  return files.flatMap((file) => {
    const input = file.replace(/^O\./i, 'I.').replace(/\.out(\.\w+)$/i, '.in$1');
    const [read, answerTarget] = [input !== file && readNumberedName(input), join(folder, file)];
    if (!read || paired.has(answerTarget)) return [];
    return {
      name: read.name,
      set: read.set,
      input: join(folder, input),
      answer: null,
      answerTarget,
      isLost: true,
    };
  });
}

export function inGroup(group: string, pairs: Pair[]): Pair[] {
  return pairs.map((pair) => ({ ...pair, name: `${group}/${pair.name}` }));
}

/** `x.in` and `x.in.txt` would share a name, so such tests go by their files' names. */
function withDistinctNames(pairs: Pair[]): Pair[] {
  const uses = new Map<string, number>();
  for (const { name } of pairs) uses.set(name, (uses.get(name) ?? 0) + 1);
  return pairs.map((pair) =>
    uses.get(pair.name) === 1
      ? pair
      : { ...pair, name: pair.name.replace(/[^/]*$/, () => basename(pair.input)) },
  );
}

/** Each folder of inputs with that of its answers. Among several, `inputs` goes with `outputs`. */
function pairFolders(folders: string[]): [inputs: string, answers: string][] {
  const [inputs, answers] = [folders.filter(holdsInputs), folders.filter(holdsAnswers)];
  const opposite = (name: string) =>
    answers.find((other) => other.toLowerCase() === name.toLowerCase().replace('in', 'out'));
  return inputs.map((name) => [name, (inputs.length > 1 ? opposite(name) : undefined) ?? answers[0] ?? name]);
}

function isProblemOfItsOwn(files: string[], languages: Language[]): boolean {
  return files.includes('problem.yaml') || solutionCandidates(files, languages).length > 0;
}

/** The tests in a folder, and all those below a subfolder whose name speaks of tests. */
export function findPairs(folder: string, languages: Language[], depth = 0, mayBeTitle = false): Pair[] {
  const listing = listFolder(folder);
  const { files, folders } = listing;
  if (mayBeTitle && isProblemOfItsOwn(files, languages)) return [];
  const parted = pairFolders(folders);
  const own = [
    ...pairFiles(folder, folder, false, listing),
    ...parted.flatMap(([inputs, answers]) => {
      const pairs = pairFiles(join(folder, inputs), join(folder, answers), answers !== inputs);
      return parted.length > 1 ? inGroup(inputs, pairs) : pairs;
    }),
  ];
  const mayHoldTests = (name: string) =>
    depth === 0 ? holdsTests(name) !== 'no' : depth < MAX_DEPTH && !parted.flat().includes(name);
  const isInDoubt = (name: string) => (depth === 0 ? holdsTests(name) === 'maybe' : mayBeTitle);
  const groups = foldersToEnter(folder, folders.filter(mayHoldTests))
    .map((name) => ({ name, pairs: findPairs(join(folder, name), languages, depth + 1, isInDoubt(name)) }))
    .filter(({ pairs }) => pairs.length > 0);
  const [only] = groups;
  if (only && groups.length === 1 && own.length === 0) return only.pairs;
  return withDistinctNames([...own, ...groups.flatMap(({ name, pairs }) => inGroup(name, pairs))]);
}

function pairsBelow(inputs: string, answers: string, depth = 0): Pair[] {
  const groups = (depth < MAX_DEPTH ? foldersToEnter(inputs) : []).flatMap((group) =>
    inGroup(group, pairsBelow(join(inputs, group), join(answers, group), depth + 1)),
  );
  return withDistinctNames([...pairFiles(inputs, answers), ...groups]);
}

/** A workspace's two folders. They hold nothing but tests, so an answer without an input shows that one is lost. */
export function pairTrees(inputs: string, answers: string): Pair[] {
  const pairs = pairsBelow(inputs, answers);
  const names = new Set(pairs.map(({ name }) => name.toLowerCase()));
  const paired = new Set(pairs.map(({ answer }) => answer));
  const lost = (isFolder(answers) ? filesBelow(answers) : []).flatMap((file) => {
    const name = /^(.+)\.(out|ans)$/i.exec(withSlashes(file))?.[1];
    const answerTarget = join(answers, file);
    if (!name || /(^|\/)\./.test(name) || names.has(name.toLowerCase()) || paired.has(answerTarget))
      return [];
    return { name, input: join(inputs, `${name}.in`), answer: null, answerTarget, isLost: true };
  });
  return [...pairs, ...lost];
}

/** The folder whose tests include this input. */
export function homeOf(input: string): string {
  return holdsInputs(basename(dirname(input))) ? dirname(dirname(input)) : dirname(input);
}
