import { dirname, join } from 'node:path';
import { writeBelow } from '../../files/atomic.ts';
import { readText } from '../../files/text.ts';
import { emitCpp } from '../../functions/languages/cpp/emit.ts';
import { outlineCpp } from '../../functions/languages/cpp/outline.ts';
import { regionOf } from '../../functions/region.ts';
import { ownWarnings, withWarnings } from '../as-written/c.ts';
import { withFlags } from '../as-written/retry.ts';
import { buildWithGcc } from '../families/gcc.ts';
import { type BuildFunction, buildCalled, JOINED, submittedCode } from './build.ts';

const BUILT_IN_STANDARD = '-std=gnu++20';
/** C++23, by the name that older compilers know too. */
const SITE_STANDARD = '-std=gnu++2b';

/** Even precompiled, these headers take a third of a build. Defining a header's guard leaves it out. */
const RARE_HEADERS = 'FILESYSTEM REGEX FUTURE SYNCSTREAM THREAD CONDITION_VARIABLE'.split(' ');
const MAY_USE_RARE_HEADER =
  /filesystem|regex|\bw?[sc](sub_)?match|future|promise|async|packaged_task|syncstream|syncbuf|thread|condition_variable|cv_status|#\s*include\s*(?!\s|<(bits|ext)\/|<\w+>)/;

export const build: BuildFunction = (given, driver) => {
  const { files, source, toolchain, out } = given;
  const outline = outlineCpp(submittedCode(given));
  // An include outside the marked region is not submitted.
  const headers = regionOf(readText(files.main))
    ? []
    : source.files.filter(({ path }) => path !== source.main);
  outline.defines.push(...headers.flatMap(({ path }) => outlineCpp(readText(path)).defines));

  const standard = [...(toolchain.compile ?? []), ...given.flags].findLast((word) =>
    word.startsWith('-std='),
  );
  const siteFlags = [
    ...(standard === BUILT_IN_STANDARD ? [SITE_STANDARD] : []),
    ...(MAY_USE_RARE_HEADER.test(outline.code) ? [] : RARE_HEADERS.map((name) => `-D_GLIBCXX_${name}`)),
  ];
  const headerFlags = [...given.flags, ...(driver.site ? siteFlags : [])];
  const compilation = withFlags(
    withWarnings({ ...given, flags: headerFlags, headerFlags }),
    '-iquote',
    dirname(files.main),
  );
  return buildCalled(given, driver, {
    outline,
    isTyped: true,
    async compile(nodes, signature) {
      const main = writeBelow(
        join(out, JOINED),
        'main.cpp',
        emitCpp(outline.code, files.main, nodes, signature),
      );
      const product = await buildWithGcc({ ...compilation, files: { main, all: [main] } });
      const warnings = ownWarnings(product.output ?? '').filter((line) => line.startsWith(files.main));
      return { ...product, warnings };
    },
    lacks: [
      [
        /sorry, unimplemented|: internal compiler error: /,
        "clang++, which takes code that g++ does not. Name it in your config's row cpp.",
      ],
      [
        /expected (identifier before .this.|parameter declarator)/,
        "C++23's `this auto`, in g++ 14 or clang 18. Install one, and name it in your config's row cpp unless it is the first g++ on PATH.",
      ],
    ],
  });
};
