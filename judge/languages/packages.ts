import type { MissingLibrarySign } from '../model/program.ts';

// The commands that install a library, whose package may have another name than its import.

type Installs = MissingLibrarySign['installs'];

const PIP_PACKAGES: Installs = [
  [/^sklearn$/, 'scikit-learn'],
  [/^yaml$/, 'pyyaml'],
  [/^cv2$/, 'opencv-python'],
  [/^Crypto$/, 'pycryptodome'],
  [/^z3$/, 'z3-solver'],
  [/./, '{name}'],
];
const DEBIAN_PACKAGES: Installs = [
  [/^boost\//, 'libboost-dev'],
  [/^gmp(xx)?\.h$/, 'libgmp-dev'],
  [/^Eigen\//, 'libeigen3-dev'],
  [/^com\.google\.common\b/, 'libguava-java'],
  [/^org\.apache\.commons\.lang3\b/, 'libcommons-lang3-java'],
  [/^org\.apache\.commons\.math3\b/, 'libcommons-math3-java'],
  [/^org\.apache\.commons\.io\b/, 'libcommons-io-java'],
];
const CABAL_PACKAGES: Installs = [
  [/^Data\.List\.Split/, 'split'],
  [/^Data\.Vector/, 'vector'],
  [/^Data\.Hash(Map|Set)/, 'unordered-containers'],
  [/^Data\.MemoTrie/, 'MemoTrie'],
  [/^System\.Random/, 'random'],
  [/^Control\.Parallel/, 'parallel'],
];

const by = (command: string, packages: Installs): Installs =>
  packages.map(([pattern, name]) => [pattern, `${command} ${name}`]);

export const always = (command: string): Installs => [[/./, command]];
export const pip = (python: string) => by(`${python} -m pip install`, PIP_PACKAGES);
export const APT = by('apt install', DEBIAN_PACKAGES);
export const CABAL = by('cabal install --lib', CABAL_PACKAGES);
export const HEADERS: Installs = [[/^atcoder\//, 'git clone https://github.com/atcoder/ac-library'], ...APT];
