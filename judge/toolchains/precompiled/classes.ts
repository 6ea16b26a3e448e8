import { realpathSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { isFile, realPathOf } from '../../files/listing.ts';
import { addEntry, digest, findEntry } from '../../files/store.ts';
import type { Compiler, RunCompiler } from '../compilation.ts';
import { type Compilation, CompileError, compileCommand, runCompiler, runnerOf } from '../compilation.ts';
import { findOrQueue, type Precompiled } from './precompiled.ts';

// The classes of javac or kotlinc as the JVM holds them in memory. Most of a small build goes to loading them.

const ARCHIVE = 'compiler.jsa';
/** A JDK before 13 has no such archives. */
const TOLERANT = '-XX:+IgnoreUnrecognizedVMOptions';
/** Each takes its compiler through the parts that solutions need. */
const SAMPLES = {
  javac: `import java.io.*; import java.util.*;
class Sample { enum E { A } static class P<T> { T t; }
  public static void main(String[] args) throws Exception {
    List<Integer> list = new ArrayList<>(); list.sort((a, b) -> a - b); list.forEach(System.out::println);
    try (Reader in = new StringReader("")) { for (int n : list) switch (n) { case 1: System.out.println("n" + n); } } } }`,
  kotlinc: `data class P<T>(val t: T)
fun main(args: Array<String>) { val list = readLine()!!.split(" ").map { P(it.toLong()) }.sortedBy { it.t }
  for (n in list.indices) when (n) { 1 -> println("n$n") } }`,
};
const BLAMES_SOURCE = /\.(java|kt):\d+(:\d+)?: error/;

/** The command with `more` options for its JVM. Undefined where that JVM could not use an archive. */
function withOptions({ toolchain }: Compiler, [tool = '', ...words]: string[], more: string[]) {
  if (toolchain.language.compiler === 'javac') return [tool, ...words, ...more.map((word) => `-J${word}`)];
  if (toolchain.language.compiler !== 'kotlinc') return undefined;
  // kotlinc's script loads classes in a way that no archive can hold, so its jar is started instead.
  const jar = join(realpathSync(tool), '..', '..', 'lib', 'kotlin-compiler.jar');
  // The JVM follows a link, as Debian has here, and Kotlin then looks for its library in the wrong place.
  if (realPathOf(jar) !== jar) return undefined;
  const options = [...words.flatMap((word) => (word.startsWith('-J') ? word.slice(2) : [])), ...more];
  const start = [
    toolchain.run[0] ?? '',
    ...options,
    '-cp',
    jar,
    'org.jetbrains.kotlin.cli.jvm.K2JVMCompiler',
  ];
  return [...start, ...words.filter((word) => !word.startsWith('-J'))];
}

function keyOf({ toolchain: { identity, compile } }: Compiler): string {
  return `classes-${digest(JSON.stringify([identity, compile]))}`;
}

/** A folder without an archive stands for a JVM that cannot make one, so that it is not asked again. */
function archiveClasses({ toolchain }: Compiler, run: RunCompiler): Promise<string> {
  const { extensions, compiler } = toolchain.language;
  return addEntry(keyOf({ toolchain, flags: [] }), async (out) => {
    const [main, archive] = [join(out, `Sample${extensions[0]}`), join(out, ARCHIVE)];
    writeFileSync(main, compiler === 'javac' ? SAMPLES.javac : SAMPLES.kotlinc);
    const sample = { toolchain, files: { main, all: [main] }, flags: [], out };
    const options = [TOLERANT, `-XX:ArchiveClassesAtExit=${archive}`];
    try {
      await run(withOptions(sample, compileCommand(sample), options) ?? [], out);
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      rmSync(archive, { force: true });
    }
  });
}

export const CLASS_ARCHIVE: Precompiled<string> = {
  name: 'classes',
  keyOf,
  suits: (compiler) => withOptions(compiler, compiler.toolchain.compile ?? [], []) !== undefined,
  find: (compiler) => findEntry(keyOf(compiler)),
  make: archiveClasses,
};

/** False if there is no archive, or the compiler failed for what may not be the source's fault. */
export async function compileFromArchive(compilation: Compilation, command: string[]): Promise<boolean> {
  const folder = await findOrQueue(CLASS_ARCHIVE, { ...compilation, flags: [] }, runnerOf(compilation));
  // The JVM takes that character for the start of a second archive.
  if (!folder || folder.includes(delimiter) || !isFile(join(folder, ARCHIVE))) return false;
  const options = [TOLERANT, `-XX:SharedArchiveFile=${join(folder, ARCHIVE)}`];
  try {
    await runCompiler(compilation, withOptions(compilation, command, options) ?? command, {
      reads: [folder],
    });
    return true;
  } catch (error) {
    if (error instanceof CompileError && !BLAMES_SOURCE.test(error.message)) return false;
    throw error;
  }
}
