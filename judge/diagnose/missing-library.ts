import type { Diagnostic } from '../model/diagnostic.ts';

// A library that is not installed, by what each toolchain says of one. A name is taken only as plain letters.

const PIP_NAMES: Record<string, string> = {
  sklearn: 'scikit-learn',
  yaml: 'pyyaml',
  cv2: 'opencv-python',
  Crypto: 'pycryptodome',
  z3: 'z3-solver',
};
const DEBIAN_PACKAGES: [RegExp, string][] = [
  [/^boost\//, 'libboost-dev'],
  [/^gmp(xx)?\.h$/, 'libgmp-dev'],
  [/^Eigen\//, 'libeigen3-dev'],
  [/^com\.google\.common\b/, 'libguava-java'],
  [/^org\.apache\.commons\.lang3\b/, 'libcommons-lang3-java'],
  [/^org\.apache\.commons\.math3\b/, 'libcommons-math3-java'],
  [/^org\.apache\.commons\.io\b/, 'libcommons-io-java'],
];
const CABAL_NAMES: [RegExp, string][] = [
  [/^Data\.List\.Split/, 'split'],
  [/^Data\.Vector/, 'vector'],
  [/^Data\.Hash(Map|Set)/, 'unordered-containers'],
  [/^Data\.MemoTrie/, 'MemoTrie'],
  [/^System\.Random/, 'random'],
  [/^Control\.Parallel/, 'parallel'],
];

function lookUp(table: [RegExp, string][], name: string, command: string): string | null {
  const found = table.find(([pattern]) => pattern.test(name))?.[1];
  return found ? `${command} ${found}` : null;
}

function headerCommand(name: string): string | null {
  if (name.startsWith('atcoder/')) return 'git clone https://github.com/atcoder/ac-library';
  return lookUp(DEBIAN_PACKAGES, name, 'apt install');
}

type Missing = Extract<Diagnostic, { kind: 'missing-library' }>;

const SIGNS: [RegExp, (name: string) => string | null, Missing['namedBy']?][] = [
  [
    /ModuleNotFoundError: No module named '(\w+)'/,
    (name) => `python3 -m pip install ${PIP_NAMES[name] ?? name}`,
  ],
  [/ImportError: No module named (\w+)/, (name) => `python2 -m pip install ${PIP_NAMES[name] ?? name}`],
  [
    /(?:Could not resolve|Cannot find module) ["']((?:@[\w.-]+\/)?\w[\w.-]*)/,
    (name) => `npm install ${name}`,
  ],
  [/cannot load such file -- (\w[\w-]*)/, (name) => `gem install ${name}`],
  [/you may need to install the (\w[\w:]*) module/, (name) => `cpan ${name}`],
  [/fatal error: '?(\w[\w./+-]*)(?:' file not found|: No such file)/, headerCommand, 'include-path'],
  [
    /error: package ((?!java\.)[a-z]\w*\.[\w.]+) does not exist/,
    (name) => lookUp(DEBIAN_PACKAGES, name, 'apt install'),
    'class-path',
  ],
  [/(?:no matching package named|failed to download) `(\w[\w-]*)/, () => 'cargo fetch'],
  [
    /(?:can't find crate for|you might be missing crate|missing a crate named) `(\w+)`/,
    (name) => `cargo add ${name}`,
  ],
  [
    /(?:cannot find package "|provides package |providing package )(\w[\w-]*\.[\w./-]*\w)/,
    (name) => `go get ${name}`,
  ],
  [/(\w[\w./-]*)@\S+: module lookup disabled/, () => 'go mod download'],
  [/Could not (?:find|load) module [‘`]([\w.]+)/, (name) => lookUp(CABAL_NAMES, name, 'cabal install --lib')],
];

/** `output` is a compiler's, or the stderr of a crash. */
export function missingLibrary(output: string): Diagnostic | undefined {
  for (const [sign, commandFor, namedBy] of SIGNS) {
    const name = sign.exec(output)?.[1];
    if (name) return { kind: 'missing-library', name, command: commandFor(name), namedBy };
  }
  return undefined;
}
