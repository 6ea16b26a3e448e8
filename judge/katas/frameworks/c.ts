import { basename, dirname, join } from 'node:path';
import { stampOf } from '../../files/listing.ts';
import { onThisSystem } from '../../model/install.ts';
import { familyOf } from '../families.ts';
import {
  type Copy,
  type Framework,
  type Joined,
  type KataCopies,
  needs,
  type Project,
  type Tools,
  written,
} from './framework.ts';

// C and C++.

const SYNTAX_ERROR =
  /^(?:(?!.*error).*\n)*.*error: (expected (?!.*(end of input|primary))|stray|missing term)/;
const OWN_MAIN = /^[ \t]*#[ \t]*define[ \t]+CATCH_CONFIG_(MAIN|RUNNER)\b.*/gm;
/** A solution often keeps the `main` with which it was tried. */
const HIDE_MAIN = '#define main kata_main';

const quoted = (path: string) => JSON.stringify(path);
const lacking = (header: string) => new RegExp(`${header}'?:? (No such file|file not found)`);

interface Linking {
  /** Stands before and after the tests. */
  before?: string;
  after?: string;
  flags?: string[];
  /** The framework has no `main`, and the tests bring it. */
  keepsMain?: boolean;
}

/** Each source is a unit, unless another includes it. In C++, pasted code shares the unit of the tests, as on the site. */
function linked(kata: KataCopies, tools: Tools, linking: Linking): Joined {
  const { solution, tests, preloaded, all, out } = kata;
  const { before = '', after = '', flags = [], keepsMain } = linking;
  const included = all.flatMap(({ code }) => [...code.matchAll(/^[ \t]*#[ \t]*include\s*"(.*?)"/gm)]);
  const isIncluded = ({ copy }: Copy) => included.some(([, name = '']) => basename(name) === basename(copy));
  const isPasted = familyOf(tests.path) !== 'c' && !kata.importsSolution;
  const pasted = [...new Set([isPasted ? [preloaded ?? [], solution] : [], tests].flat(2))].filter(
    (file) => !isIncluded(file),
  );
  const units = all.filter((file) => familyOf(file.copy) && !isIncluded(file) && !pasted.includes(file));
  const main = join(out, familyOf(tests.path) === 'c' ? 'kata-main.c' : 'kata-main.cpp');
  const folders = [...new Set(all.map(({ copy }) => dirname(copy)))].flatMap((folder) => ['-iquote', folder]);
  const text = (file: Copy) => {
    const code = `#line 1 ${quoted(file.path)}\n${file.code}\n`;
    if (!familyOf(file.copy)) return code;
    return `${keepsMain && file === tests ? '#undef main' : HIDE_MAIN}\n${code.replace(OWN_MAIN, '')}`;
  };
  const includes = pasted.map(({ copy }) => `#include "${copy}"\n`).join('');
  return {
    files: { ...written(all, text), [main]: `${before}\n${includes}#undef main\n${after}\n` },
    commands: [[...tools.compile([main, ...units.map(({ copy }) => copy)]), '-w', ...folders, ...flags]],
  };
}

/** Exercism and Codewars both have it. */
const BOOST = needs('Boost', onThisSystem('apt install libboost-dev', 'brew install boost', 'use WSL'));

function project(join: Project['join'], header: string, remedy: string): Project {
  const absent: Project['absent'] = [
    [lacking(header), () => remedy],
    [lacking('boost/\\S+hpp'), () => BOOST],
  ];
  return { join, syntaxError: SYNTAX_ERROR, absent };
}

/** Criterion passes a test that is left with `exit(0)`, before its assertions. */
const FAILING_EXIT = `#undef exit
void exit(int), abort(void);
void kata_exit(int status) { status ? exit(status) : abort(); }`;

export const criterion: Framework = {
  name: 'Criterion',
  family: 'c',
  sign: /^[ \t]*(Test|ParameterizedTest|Theory)\s*\([\s\S]*?\bcr_(assert|expect)|include\s*<criterion\/[\s\S]*^Test\b/m,
  runner: project(
    (kata, tools) => linked(kata, tools, { after: FAILING_EXIT, flags: ['-Dexit=kata_exit', '-lcriterion'] }),
    'criterion/\\S+h',
    needs('Criterion', onThisSystem('apt install libcriterion-dev', 'brew install criterion', 'use WSL')),
  ),
  report: 'junit',
  args: ({ report }) => ['--jobs=1', `--xml=${report}`],
};

/** Exercism builds as C99, in which a solution may use names that the GNU dialect takes, such as `clock_t`. */
function unityFlags({ tests }: KataCopies): string[] {
  return ['-DUNITY_SUPPORT_64', ...(tests.code.includes('"test-framework/unity.h"') ? ['-std=c99'] : [])];
}

/** Exercism's folders bring it along. */
export const unity: Framework = {
  name: 'Unity',
  family: 'c',
  sign: /\bUNITY_BEGIN\(\)[\s\S]*\bRUN_TEST\(/,
  runner: project(
    (kata, tools) => linked(kata, tools, { keepsMain: true, flags: unityFlags(kata) }),
    'unity.h',
    needs('Unity', 'put its unity.c, unity.h and unity_internals.h where the tests include them'),
  ),
  report: 'unity',
  skipMarks: /\bTEST_IGNORE\(\);/g,
};

const IGLOO_START = `#include <igloo/igloo_alt.h>
#include <igloo/CodewarsTestListener.h>
using namespace igloo;
#undef It_Skip
#define It_Skip(name) It(name) { std::cout << "\\n<SKIPPED::>" << std::endl; } void name##_skipped()`;
const IGLOO_MAIN = `int main() {
  NullTestResultsOutput output;
  TestRunner runner(output);
  CodewarsTestListener listener;
  runner.AddListener(&listener);
  runner.Run();
  std::cout << "\\n<END::>" << std::endl;
}`;

/** The fork of Codewars, which prints the site's protocol. Debian's libigloo is another library. */
export const igloo: Framework = {
  name: 'Igloo',
  family: 'cpp',
  sign: /^[ \t]*Describe(_Only)?\s*\(\s*\w+\s*\)/m,
  runner: project(
    (kata, tools) => linked(kata, tools, { before: IGLOO_START, after: IGLOO_MAIN }),
    'igloo/\\S+h',
    needs(
      'Igloo and Snowhouse',
      'git clone --recursive https://github.com/codewars/igloo, and put that folder in CPATH',
    ),
  ),
  focusMarks: /(?<=\b(It|Describe|When|Then))_Only\b/g,
};

const CATCH = {
  family: 'cpp',
  report: 'junit',
  args: ({ report, seed }) => ['--reporter', 'junit', '--out', report, '--rng-seed', `${seed}`],
} satisfies Partial<Framework>;
const ALL_TESTS = '-DEXERCISM_RUN_ALL_TESTS';

export const catch3: Framework = {
  ...CATCH,
  name: 'Catch2 v3',
  sign: /include\s*[<"]catch2\/catch_\w+\.hpp[\s\S]*^[ \t]*(\w*TEST_CASE\w*|SCENARIO)\s*\(/m,
  runner: project(
    (kata, tools) => linked(kata, tools, { flags: [ALL_TESTS, '-lCatch2Main', '-lCatch2'] }),
    'catch2/\\S+hpp',
    needs(
      'version 3 of Catch2',
      'brew install catch2, or apt install libcatch2-dev (Debian 13, Ubuntu 24.04)',
    ),
  ),
};

/** Version 2 is one header, whose `main` takes far longer to compile than any kata. */
function withCatchMain(kata: KataCopies, tools: Tools): Joined {
  const own = kata.all.find(({ path }) => basename(path) === 'catch.hpp');
  const product = join(kata.out, 'catch');
  const [source, object] = [join(product, 'main.cpp'), join(product, 'main.o')];
  const flags = [ALL_TESTS, ...(own ? [] : ['-DEXERCISM_TEST_SUITE']), object];
  const { files, commands } = linked(kata, tools, { flags });
  const header = own ? `"${own.copy}"` : '<catch2/catch.hpp>';
  const installed = ['/usr/include', '/usr/local/include'].map((folder) => join(folder, 'catch2/catch.hpp'));
  return {
    files: { ...files, [source]: `#define CATCH_CONFIG_MAIN\n#include ${header}\n` },
    library: {
      key: own?.code ?? JSON.stringify(installed.map(stampOf)),
      product,
      command: [tools.compiler, '-std=gnu++17', '-w', '-c', source, '-o', object],
    },
    commands,
  };
}

export const catch2: Framework = {
  ...CATCH,
  name: 'Catch2',
  sign: /include\s*[<"](\S*\/)?catch\.hpp[\s\S]*^[ \t]*(\w*TEST_CASE\w*|SCENARIO)\s*\(/m,
  runner: project(
    withCatchMain,
    'catch.hpp',
    needs(
      'version 2 of Catch2',
      'apt install catch2 (Debian 12), or put its catch.hpp where the tests include it',
    ),
  ),
};
