import { writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { isFile } from '../../files/listing.ts';
import { wasAskedBefore } from '../../files/memos.ts';
import { addEntry, digest, findEntry } from '../../files/store.ts';
import { type Compilation, CompileError, compileCommand, runCompiler } from '../compilation.ts';

// Most of a small build on the JVM goes to loading the compiler.

const ARCHIVE = 'javac.jsa';
/** A JDK before 13 has no such archives. */
const TOLERANT = '-J-XX:+IgnoreUnrecognizedVMOptions';
/** It takes javac through the parts that solutions need. */
const SAMPLE = `import java.io.*; import java.util.*;
class Sample { enum E { A } static class P<T> { T t; }
  public static void main(String[] args) throws Exception {
    List<Integer> list = new ArrayList<>(); list.sort((a, b) -> a - b); list.forEach(System.out::println);
    try (Reader in = new StringReader("")) { for (int n : list) switch (n) { case 1: System.out.println("n" + n); } } } }`;

/** A folder with javac's classes as the JVM holds them in memory, which halves its time. */
async function classArchive(compilation: Compilation): Promise<string | undefined> {
  const { identity, compile = [] } = compilation.toolchain;
  const jvm = compile.filter((word, at) => at === 0 || word.startsWith('-J'));
  const key = `classes-${digest(JSON.stringify([identity, jvm]))}`;
  const dump = async (folder: string) => {
    const sample = join(folder, 'Sample.java');
    writeFileSync(sample, SAMPLE);
    const command = [...jvm, TOLERANT, `-J-XX:ArchiveClassesAtExit=${join(folder, ARCHIVE)}`, sample];
    await runCompiler(compilation, command, { writes: [folder] }).catch((error) => {
      if (!(error instanceof CompileError)) throw error;
    });
  };
  const folder = findEntry(key) ?? (wasAskedBefore(key) ? await addEntry(key, dump) : undefined);
  // The JVM takes that character for the start of a second archive.
  return folder && !folder.includes(delimiter) && isFile(join(folder, ARCHIVE)) ? folder : undefined;
}

/** For the built-in commands of javac and kotlinc. */
export async function compileOnJvm(compilation: Compilation): Promise<void> {
  const command = compileCommand(compilation);
  if (await compilation.warmCompilers?.compile(compilation.toolchain, command)) return;
  const folder = compilation.toolchain.language.jvmCompiler === 'javac' && (await classArchive(compilation));
  const flags = folder ? [TOLERANT, `-J-XX:SharedArchiveFile=${join(folder, ARCHIVE)}`] : [];
  await runCompiler(compilation, [...command, ...flags], { reads: folder ? [folder] : [] });
}
