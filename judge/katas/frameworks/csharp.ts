import { dirname, join } from 'node:path';
import { filesIn, isFile, listFolder, realPathOf } from '../../files/listing.ts';
import { UnavailableError } from '../../model/errors.ts';
import { onThisSystem } from '../../model/install.ts';
import { type Framework, needs, type Tools, written } from './framework.ts';

const monosLibraries = (compiler: string) =>
  join(dirname(realPathOf(compiler) ?? compiler), '../lib/mono/4.5');

/** NUnit 2.6, as Debian and Mono's own installers lay it out. */
function nunitFiles({ compiler }: Tools): { runner: string; library: string } {
  const monos = monosLibraries(compiler);
  const found = [
    {
      runner: '/usr/lib/nunit/nunit-console.exe',
      library: '/usr/lib/cli/nunit.framework-2.6.3/nunit.framework.dll',
    },
    { runner: join(monos, 'nunit-console.exe'), library: join(monos, 'nunit.framework.dll') },
  ].find((files) => Object.values(files).every(isFile));
  if (found) return found;
  const install = onThisSystem('apt install nunit-console', 'it comes with Mono', 'it comes with Mono');
  throw new UnavailableError(needs('NUnit', install));
}

/** What .NET has added to LINQ since Mono's library, and katas often use. */
const NEWER_LINQ = `namespace System.Linq {
  using Collections.Generic;
  static class NewerLinq {
    public static IEnumerable<(A First, B Second)> Zip<A, B>(this IEnumerable<A> first, IEnumerable<B> second) =>
      first.Zip(second, (a, b) => (a, b));
    public static IOrderedEnumerable<T> Order<T>(this IEnumerable<T> source) => source.OrderBy(item => item);
    public static IOrderedEnumerable<T> OrderDescending<T>(this IEnumerable<T> source) =>
      source.OrderByDescending(item => item);
  }
}`;
const BEYOND_MONO =
  "The code uses a part of .NET's library that Mono, on which the tests run, does not have.";

/** Mono's compiler ends at C# 7. That of a .NET SDK knows the site's C#, and builds for either library. */
function roslyn({ compiler, find }: Tools): { forMono: string[]; forDotnet: string[] } | undefined {
  const dotnet = realPathOf(find('dotnet') ?? compiler) ?? compiler;
  const versionsIn = (name: string) => {
    const folder = join(dirname(dotnet), name);
    return listFolder(folder).folders.map((version) => join(folder, version));
  };
  const csc = versionsIn('sdk')
    .map((sdk) => join(sdk, 'Roslyn/bincore/csc.dll'))
    .findLast(isFile);
  if (!csc) return undefined;
  const withLibraries = (paths: string[]) => [
    ...[dotnet, csc, '-nologo', '-noconfig', '-nostdlib', '-optimize+', '-debug:portable'],
    ...paths.map((path) => `-r:${path}`),
  ];
  const monos = ['mscorlib', 'System', 'System.Core', 'System.Numerics'];
  const runtime = versionsIn('shared/Microsoft.NETCore.App').slice(-1);
  return {
    forMono: withLibraries(monos.map((name) => join(monosLibraries(compiler), `${name}.dll`))),
    forDotnet: withLibraries(
      runtime.flatMap((folder) =>
        filesIn(folder, (name) => /^(mscorlib|System(?!.*Native).*)\.dll$/.test(name)),
      ),
    ),
  };
}

export const nunit: Framework = {
  name: 'NUnit',
  family: 'csharp',
  sign: /\[(NUnit\.Framework\.)?(Test|TestCase|TestCaseSource)\b/,
  runner: {
    join({ all, out }, tools) {
      const sources = all.map(({ copy }) => copy);
      const linq = join(out, 'NewerLinq.cs');
      const options = [
        '-target:library',
        '-warn:0',
        `-out:${join(out, 'main.dll')}`,
        `-r:${nunitFiles(tools).library}`,
      ];
      const modern = roslyn(tools);
      const command = modern ? [...modern.forMono, ...sources] : [...tools.compile(sources), '-debug'];
      // NUnit 2 runs a class's tests in an order of its own, and has no attribute for it.
      const unordered = (code: string) => code.replace(/,\s*Order\(\d+\)|\[Order\(\d+\)\]/g, '');
      return {
        files: {
          ...written(all, ({ path, code }) => `#line 1 "${path}"\n${unordered(code)}`),
          [linq]: NEWER_LINQ,
        },
        commands: [[...command, linq, ...options]],
        excuse: modern && { command: [...modern.forDotnet, ...sources, ...options], reason: BEYOND_MONO },
        variables: { DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1', DOTNET_EnableWriteXorExecute: '0' },
      };
    },
    run: (tools) => [
      ...[tools.run[0] ?? 'mono', '--debug', nunitFiles(tools).runner, '{out}/main.dll'],
      ...['-nologo', '-labels', '-noshadow', '-domain=None'],
    ],
    // NUnit would keep its settings in the user's home folder.
    variables: { HOME: '.', XDG_CONFIG_HOME: '.', MONO_REGISTRY_PATH: '.' },
    syntaxError: /^.*error CS(1525|1519|1513|1002|1010)/,
    absent: [
      [
        /[`'](?:NUnit\.Framework\.\w+|Assert|Is|Does|Has|TestContext)' does not contain a definition for [`'](\w+)'|name [`'](OneTime\w+|Parallelizable|Retry)\w*' could not/,
        (name) => `The tests use ${name}, which came after NUnit 2.6, the version that runs on Mono.`,
      ],
    ],
  },
  report: 'nunit',
  args: ({ report }) => [`-xml=${report}`],
};
