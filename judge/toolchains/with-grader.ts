import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { writeBelow } from '../files/atomic.ts';
import { bomLength } from '../files/decode.ts';
import { isFolder } from '../files/listing.ts';
import { withSlashes } from '../files/places.ts';
import { readText } from '../files/text.ts';
import type { Grader, Language } from '../model/program.ts';
import type { Source } from '../model/source.ts';
import { filesOf, graderOf, mainFileOf, sourceNamesIn } from '../sources/main-file.ts';
import { CompileError, type SourceFiles } from './compilation.ts';
import { publicType } from './families/java.ts';

/** The compiler's messages and a sanitizer's traces then name the user's file and not its copy. */
function withPrelude(path: string, { prelude = '' }: Grader): Buffer {
  const bytes = readFileSync(path);
  const place = `#line 1 ${JSON.stringify(withSlashes(path))}\n`;
  return Buffer.concat([Buffer.from(prelude + place), bytes.subarray(bomLength(bytes))]);
}

function nameOfCopy(path: string, language: Language, { solutionName }: Grader): string {
  const ofItsClass = language.family === 'java' ? publicType(readText(path)) : undefined;
  return (
    basename(solutionName ?? ofItsClass ?? 'solution') + (language.usualExtension ?? language.extensions[0])
  );
}

/** Copies a solution into `folder` with its problem's grader, whose files replace any of the same name. */
export function layOutWithGrader(source: Source, language: Language, folder: string): SourceFiles {
  const grader = graderOf(source, language);
  if (!grader) {
    const extensions = Object.keys(source.options.graders ?? {}).map((extension) => `.${extension}`);
    throw new CompileError(
      `The problem has no grader for ${language.label}, only for ${extensions.join(', ')}.`,
    );
  }
  const { main: path } = source;
  const ofGrader = [...grader.sources, ...grader.files];
  const own = isFolder(path) ? sourceNamesIn(path, language, source) : [nameOfCopy(path, language, grader)];
  for (const file of filesOf(path)) {
    const name = isFolder(path) ? file.name : (own[0] ?? file.name);
    const isC = language.family === 'gcc' && own.includes(name);
    if (ofGrader.some((given) => basename(given) === name)) continue;
    writeBelow(folder, name, isC ? withPrelude(file.path, grader) : readFileSync(file.path));
  }
  for (const file of ofGrader) writeBelow(folder, basename(file), readFileSync(file));

  const all = [...new Set([...grader.sources.map((file) => basename(file)), ...own])];
  const ownMain = isFolder(path) ? basename(mainFileOf(source, language) ?? '') : own[0];
  const main = (grader.isLibrary ? ownMain : all[0]) || (own[0] ?? '');
  return { main: join(folder, main), all: all.map((name) => join(folder, name)) };
}
