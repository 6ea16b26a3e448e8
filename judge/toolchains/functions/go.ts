import { join } from 'node:path';
import { writeBelow } from '../../files/atomic.ts';
import { goDriver, goSolution, MIN_AND_MAX } from '../../functions/languages/go/emit.ts';
import { outlineGo } from '../../functions/languages/go/outline.ts';
import { CompileError } from '../compilation.ts';
import { buildPlainly } from '../families/plain.ts';
import { type BuildFunction, buildCalled, JOINED, submittedCode } from './build.ts';

export const build: BuildFunction = (compilation, driver) => {
  const { files, out } = compilation;
  const outline = outlineGo(submittedCode(compilation));
  const write = (name: string, text: string) => writeBelow(join(out, JOINED), name, text);
  const main = write('main.go', goSolution(outline, files.main));
  const compileWith = (rest: string) =>
    buildPlainly({ ...compilation, files: { main, all: [main, write('driver.go', rest)] } }).catch(
      (error) => {
        if (!(error instanceof CompileError)) throw error;
        // Go writes a path relative to the folder that it ran in, if that is shorter.
        throw new CompileError(error.message.replace(/^\.\.?[/\\].*?\.go(?=:\d)/gm, () => files.main));
      },
    );
  return buildCalled(compilation, driver, {
    outline,
    isTyped: true,
    compile: (nodes, signature) =>
      compileWith(goDriver(nodes, signature)).catch((error) => {
        if (!(error instanceof CompileError && /undefined: (min|max)\b/.test(error.message))) throw error;
        const missing = MIN_AND_MAX.filter(({ name }) => !outline.defines.includes(name));
        return compileWith([goDriver(nodes, signature), ...missing.map(({ text }) => text)].join('\n'));
      }),
    lacks: [
      [
        /package "?github.com\/emirpasic\/gods\/v2/,
        'github.com/emirpasic/gods/v2, in a folder that GOPATH names.',
      ],
      [
        /package "?github.com\/emirpasic\/gods/,
        'github.com/emirpasic/gods, version 1, in a folder that GOPATH names.',
      ],
      [
        /package "?(slices|maps|cmp)\b|undefined: clear\b|cannot range over .*(type|untyped) int(64| constant)?\)/,
        'Go 1.22 or later, from go.dev/dl.',
      ],
    ],
  });
};
