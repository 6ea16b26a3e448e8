import { cpSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isFile, listFolder, sizeOf } from '../../files/listing.ts';
import { moveOrCopy } from '../../files/rename.ts';
import { addEntry } from '../../files/store.ts';
import { readText } from '../../files/text.ts';
import type { Program } from '../../model/program.ts';
import type { TestData } from '../../model/test.ts';
import type { GeneratorCall } from '../../model/test-recipe.ts';
import { opening } from '../../process/named-pipes.ts';
import { generate } from '../inputs.ts';
import type { Session } from '../session.ts';

// An entry of the cache holds one run of a generator: what it printed, and the files that it left.

const [PRINTED, LEFT] = ['input', 'files'];

/** A recipe's own fault, which costs only the tests that need it. */
export class RecipeFailure extends Error {}

export function leavesFiles({ inputFiles, inputPattern, answerFile }: GeneratorCall): boolean {
  return (inputFiles ?? inputPattern ?? answerFile) !== undefined;
}

const workingFolder = (entry: string, { folderName = '' }: GeneratorCall) => join(entry, LEFT, folderName);

/** Only a run that ends well is stored. */
export async function runGenerator(session: Session, program: Program, call: GeneratorCall, key: string) {
  const launcher = call.stderrFile === undefined ? undefined : opening([['2>', call.stderrFile]]);
  const given = Object.entries(call.files ?? {});
  let failure: string | undefined;
  for (const args of [call.args, ...(call.retries ?? [])]) {
    const folder = session.scratch.path('generated');
    const working = leavesFiles(call) || given.length > 0 ? workingFolder(folder, call) : undefined;
    mkdirSync(working ?? folder, { recursive: true });
    if (working && program.filesFolder) cpSync(program.filesFolder, working, { recursive: true });
    for (const [name, path] of given)
      cpSync(path, join(workingFolder(folder, call), name), { dereference: true });
    failure = await generate(session, program, args, join(folder, PRINTED), working, launcher);
    const entry = failure === undefined && (await addEntry(key, (draft) => moveOrCopy(folder, draft)));
    rmSync(folder, { recursive: true, force: true });
    if (entry) return entry;
  }
  throw new RecipeFailure(`the generator failed: ${failure}`);
}

export function namesLeftBy(entry: string, call: GeneratorCall): string[] {
  return listFolder(workingFolder(entry, call)).files;
}

/** What one test gets of a stored run. */
export function filesOfRun(entry: string, call: GeneratorCall): { input: TestData; answer?: string } {
  const left = (...names: (string | undefined)[]) =>
    names.flatMap((name) => (name === undefined ? [] : join(workingFolder(entry, call), name))).find(isFile);
  const { inputFiles = [], header, footer } = call;
  const body = left(...inputFiles) ?? join(entry, PRINTED);
  if (sizeOf(body) === 0 && !left(...inputFiles))
    throw new RecipeFailure(
      `the generator printed nothing${inputFiles[0] ? ` and wrote no ${inputFiles[0]}` : ''}`,
    );
  const settings = left(call.settingsFile);
  if (settings && /args["']?\s*:/.test(readText(settings)))
    throw new RecipeFailure(
      `the generator writes arguments into ${call.settingsFile}, which is not supported`,
    );
  const input = (header ?? footer) ? { parts: [header ?? [], body, footer ?? []].flat() } : body;
  return { input, answer: left(call.answerFile) };
}
