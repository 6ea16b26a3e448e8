import { hashOfFile } from '../files/hash.ts';
import { fullPath } from '../files/places.ts';
import { languageNamed, tableFor } from '../languages/table.ts';
import type { Config } from '../model/config.ts';
import { allowsDialect } from '../model/dialects.ts';
import type { Language, ProgramSource } from '../model/program.ts';
import type { Source, SourceOptions } from '../model/source.ts';
import { findDependencies } from './dependencies.ts';
import { dialectOf } from './dialects/dialect.ts';
import { type AskInterpreter, isPython2, mayBePython2 } from './dialects/python2.ts';
import { hasOwnScripts, languagesOf } from './language.ts';
import { mainFileOf } from './main-file.ts';

export interface ResolveContext {
  config: Config;
  languages: Language[];
  ask: AskInterpreter;
}

/** The source in the Python that it needs. Where the other is allowed after a crash, it says so. */
async function withItsPython(
  source: Source,
  language: Language,
  table: Language[],
  ask: AskInterpreter,
): Promise<Source> {
  const { options, files } = source;
  const main = mainFileOf(source, language);
  if (
    !main ||
    !allowsDialect(options, 'python2') ||
    options.driver?.kind === 'function' ||
    !mayBePython2(main, language)
  )
    return source;
  if (
    await isPython2(
      { main, files, options },
      { python3: language, python2: languageNamed(table, 'python2') },
      ask,
    )
  )
    return { ...source, language: 'python2', options: { ...options, dialect: 'python2' } };
  const mayRetry = allowsDialect(options, 'python2-after-crash');
  return mayRetry ? { ...source, options: { ...options, languageAfterCrash: 'python2' } } : source;
}

/** Settles a program's language, files and options from what the user named. Nothing of the program is run. */
export async function resolveSource(context: ResolveContext, given: ProgramSource): Promise<Source> {
  const { path, languages: named, ...stated } = given;
  const main = fullPath(path);
  if (given.command !== undefined) return { language: null, main, files: [], options: stated };

  const outputs = given.mayBeOutputs && (await import('./outputs.ts')).submittedOutputs(main);
  if (outputs) {
    const files = outputs.map((path) => ({ path, hash: hashOfFile(path) }));
    return { language: null, main, files, options: { isOutputs: true } };
  }

  const table = tableFor(main, context);
  const [language, ...others] = languagesOf(table, { ...given, path: main });
  const { files, neighbours, awaited } = findDependencies({ main, options: stated }, language);
  const options: SourceOptions = {
    ...stated,
    otherLanguages: others.length > 0 ? others.map(({ name }) => name) : undefined,
    neighbours: neighbours.length > 0 ? neighbours : undefined,
    dialect: language && dialectOf(mainFileOf({ main, options: stated }, language) ?? main, language, stated),
  };
  const source: Source = {
    language: language && !hasOwnScripts(language) ? language.name : null,
    main,
    files: files.map(({ root, ...file }) => ({ ...file, hash: hashOfFile(file.path) })),
    awaited,
    options,
  };
  return language && !named?.length ? withItsPython(source, language, table, context.ask) : source;
}
