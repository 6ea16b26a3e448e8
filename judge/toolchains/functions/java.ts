import { basename, join } from 'node:path';
import { assetPath } from '../../assets.ts';
import { writeBelow } from '../../files/atomic.ts';
import { readText } from '../../files/text.ts';
import { emitJava, javaImports, MAIN_CLASS } from '../../functions/languages/java/emit.ts';
import { outlineJava } from '../../functions/languages/java/outline.ts';
import { CompileError } from '../compilation.ts';
import { buildPlainly } from '../families/plain.ts';
import { type BuildFunction, buildCalled, JOINED, submittedCode } from './build.ts';

export const build: BuildFunction = (compilation, driver) => {
  const { files, out } = compilation;
  const outline = outlineJava(submittedCode(compilation));
  const needsPair = /\bPair\b/.test(outline.code) && !outline.defines.includes('Pair');
  const imports = javaImports(needsPair);
  const write = (name: string, text: string) => writeBelow(join(out, JOINED), name, text);
  // A stack trace has only the file's name.
  const copy = write(
    join('solution', basename(files.main).replace(/(\.java)?$/, '.java')),
    imports + outline.code,
  );
  const ours = ['Driver.java', ...(needsPair ? ['Pair.java'] : [])].map((name) =>
    write(name, readText(assetPath(`functions/languages/java/${name}`))),
  );
  return buildCalled(compilation, driver, {
    outline,
    isTyped: true,
    async compile(nodes, signature) {
      const all = [copy, write(`${MAIN_CLASS}.java`, emitJava(nodes, signature)), ...ours];
      try {
        return { ...(await buildPlainly({ ...compilation, files: { main: copy, all } })), main: MAIN_CLASS };
      } catch (error) {
        if (!(error instanceof CompileError)) throw error;
        const asWritten = error.message
          .replaceAll(imports, '')
          .replaceAll(`\n${' '.repeat(imports.length)}`, '\n');
        throw new CompileError(asWritten.replaceAll(copy, () => files.main));
      }
    },
    lacks: [
      [
        /symbol: +method ((get|remove)(First|Last)\(\)|add(First|Last)\(.*|reversed\(\))\n +location: .*\b(Array)?List</,
        'the methods that Java 21 gave to List.',
      ],
      [
        /unnamed variables are|'_' is a keyword|keyword '_' is only/,
        'Java 22 or later, for a variable called `_`.',
      ],
    ],
  });
};
