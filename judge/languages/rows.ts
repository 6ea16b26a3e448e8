import { howToInstall, onThisSystem } from '../model/install.ts';
import type { Language } from '../model/program.ts';
import { APT, always, CABAL, HEADERS, pip } from './packages.ts';
import { rowOn } from './systems.ts';

const words = (command: string) => command.split(' ');

// A report needs only the lines, and all that a debugger needs would add a quarter to each build.
const SANITIZERS = words(
  '-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS',
);

const NATIVE = {
  run: ['{out}/main'],
  family: 'gcc',
  moduleExtensions: words('.h .hh .hpp .hxx .h++ .inc .inl .ipp .tpp .tcc .txx .def .c .cc .cpp'),
  debugFlags: SANITIZERS,
  purposes: {
    // An overflow or an odd shift would stop the run before it reaches its crash, so those are not checked.
    'crash-line': {
      flags: words(
        '-O1 -g1 -fsanitize=address,bounds,return,unreachable,integer-divide-by-zero -fno-sanitize-recover=all -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS',
      ),
    },
    debugger: { flags: words('-O0 -g -D_GLIBCXX_ASSERTIONS') },
  },
  pathVariables: words('CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH LIBRARY_PATH'),
  listLibraries: words('-xc++ -E -v -'),
  missingLibrary: [
    {
      sign: /fatal error: '?(\w[\w./+-]*)(?:' file not found|: No such file)/,
      installs: HEADERS,
      namedBy: 'include-path',
    },
  ],
  // A contest program need not free its memory. A failed bounds check aborts, and only a trace names the line.
  environment: { ASAN_OPTIONS: 'detect_leaks=0 handle_abort=1', UBSAN_OPTIONS: 'print_stacktrace=1' },
} satisfies Partial<Language>;

const BUNDLED = {
  compile: words('{esbuild} {source} --bundle --platform=node --log-level=error --tsconfig-raw={}'),
  run: words(
    '{node} --max-old-space-size={oldMb} --max-semi-space-size={nurseryMb} --stack-size={nodeStackKb} {out}/{main}',
  ),
  family: 'bundle',
  pathVariables: ['NODE_PATH'],
  missingLibrary: [
    {
      sign: /(?:Could not resolve|Cannot find module) ["']((?:@[\w.-]+\/)?\w[\w.-]*)/,
      installs: always('npm install {name}'),
    },
  ],
  moduleExtensions: words('.ts .mts .cts .tsx .js .mjs .cjs'),
  install: 'it comes with jamjudge; reinstall that',
  emptyProgram: '',
  outOfMemory: /JavaScript heap out of memory/,
} satisfies Partial<Language>;

// A small young generation leaves room for one large array, and a small start lets the heap grow only
// with what is live. The serial collector adds no threads, whose time would count.
const JVM =
  'java -Xmx{heapMb}m -Xms{startMb}m -Xmn{youngMb}m -Xss{stackKb}k -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=true';
/** For a compiler, which ends before the JVM's better code generator and collector could pay off. */
const SHORT_LIVED = '-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData';
const JVM_OUT_OF_MEMORY = /java\.lang\.OutOfMemoryError: (Java heap|GC overhead|Requested array)/;

const MONO_LINES = {
  flags: ['-debug'],
  without: ['-optimize+'],
  environment: { MONO_ENV_OPTIONS: '--debug' },
};

// It starts without `site`, which is most of Python's start-up, and which only a source's odd encoding can need.
const PYTHON_SYNTAX_CHECK = [
  'import sys',
  'def check(): compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")',
  'try: check()',
  'except Exception:',
  '  import site, traceback; site.main()',
  '  try: check()',
  '  except (SyntaxError, ValueError) as e: sys.exit("".join(traceback.format_exception_only(type(e), e)))',
].join('\n');

function python(interpreter: string) {
  return {
    usualExtension: '.py',
    pathVariables: ['PYTHONPATH'],
    listLibraries: ['-c', 'import sys; print("\\n".join(sys.path))'],
    family: 'python',
    compiler: 'python',
    lineComment: '#',
    compile: [interpreter, '-S', '-c', PYTHON_SYNTAX_CHECK, '{source}'],
    run: [interpreter, '{source}'],
    // Problems may be read-only, and a user's folder is to be left as it was.
    environment: { PYTHONDONTWRITEBYTECODE: '1' },
    outOfMemory: /^MemoryError\b/m,
    inputs: 'sources',
    emptyProgram: '',
  } satisfies Partial<Language>;
}

const ON_LINUX: Language[] = [
  { name: 'typescript', label: 'TypeScript', extensions: ['.ts', '.mts', '.cts'], ...BUNDLED },
  {
    name: 'javascript',
    label: 'JavaScript',
    extensions: ['.js', '.mjs', '.cjs'],
    shebang: /\bnode\b/,
    ...BUNDLED,
  },
  {
    name: 'c',
    label: 'C',
    extensions: ['.c'],
    compile: words('gcc|clang|cc -O2 -std=gnu17 -DONLINE_JUDGE {sources} -o {out}/main -lm -pthread'),
    install: howToInstall('c'),
    emptyProgram: '#include <stdio.h>\nint main(void) { return 0; }\n',
    ...NATIVE,
  },
  {
    name: 'cpp',
    label: 'C++',
    extensions: ['.cpp', '.cc', '.cxx', '.c++', '.C'],
    compile: words('g++|clang++|c++ -O2 -std=gnu++20 -DONLINE_JUDGE {sources} -o {out}/main -pthread'),
    install: onThisSystem(
      'apt install g++',
      'xcode-select --install',
      'winget install BrechtSanders.WinLibs.POSIX.UCRT',
    ),
    emptyProgram: '#include <cstdio>\nint main() {}\n',
    outOfMemory: /std::bad_alloc/,
    ...NATIVE,
  },
  {
    name: 'python',
    label: 'Python',
    extensions: ['.py', '.py3'],
    shebang: /python(?!2)/,
    missingLibrary: [
      {
        sign: /ModuleNotFoundError: No module named '(\w+)'/,
        installs: pip('python3'),
      },
    ],
    install: onThisSystem('apt install python3', 'brew install python', 'winget install Python.Python.3.13'),
    ...python('python3|python'),
  },
  {
    name: 'pypy',
    label: 'PyPy',
    extensions: ['.pypy'],
    shebang: /pypy/,
    install: onThisSystem('apt install pypy3', 'brew install pypy3', 'get it from pypy.org'),
    ...python('pypy3'),
  },
  {
    name: 'python2',
    label: 'Python 2',
    extensions: ['.py2'],
    shebang: /python2/,
    missingLibrary: [{ sign: /ImportError: No module named (\w+)/, installs: pip('python2') }],
    install: 'conda install python=2.7',
    ...python('python2|python2.7|pypy2|pypy2.7|pypy'),
  },
  {
    name: 'java',
    label: 'Java',
    extensions: ['.java'],
    compile: words(`javac ${SHORT_LIVED} -encoding UTF-8 -cp {out} -d {out} {sources}`),
    run: words(`${JVM} -cp {out} {main}`),
    family: 'java',
    compiler: 'javac',
    purposes: { debugger: { flags: ['-g'] } },
    pathVariables: ['CLASSPATH'],
    missingLibrary: [
      {
        sign: /error: package ((?!java\.)[a-z]\w*\.[\w.]+) does not exist/,
        installs: APT,
        namedBy: 'class-path',
      },
    ],
    inputs: 'java',
    install: onThisSystem(
      'apt install default-jdk',
      'brew install --cask temurin',
      'winget install Microsoft.OpenJDK.21',
    ),
    emptyProgram: 'public class Main { public static void main(String[] args) {} }',
    versionFlag: '-version',
    outOfMemory: JVM_OUT_OF_MEMORY,
  },
  {
    name: 'kotlin',
    label: 'Kotlin',
    extensions: ['.kt'],
    compile: words(`kotlinc ${SHORT_LIVED} {sources} -nowarn -include-runtime -d {out}/main.jar`),
    run: words(`${JVM} -jar {out}/main.jar`),
    inputs: 'sources',
    compiler: 'kotlinc',
    install: onThisSystem('apt install kotlin', 'brew install kotlin', 'get it from kotlinlang.org'),
    emptyProgram: 'fun main(args: Array<String>) {}',
    versionFlag: '-version',
    outOfMemory: JVM_OUT_OF_MEMORY,
  },
  {
    name: 'rust',
    label: 'Rust',
    extensions: ['.rs'],
    compile: words(
      'rustc -O -Cstrip=debuginfo --edition=2021 --crate-name=main --emit=link={out}/main,dep-info={out}/main.d {source}',
    ),
    run: ['{out}/main'],
    family: 'rust',
    purposes: {
      debugger: { flags: words('-g -Cdebug-assertions=off'), without: words('-O -Cstrip=debuginfo') },
    },
    inputs: 'rust',
    missingLibrary: [
      {
        sign: /(?:no matching package named|failed to download) `(\w[\w-]*)/,
        installs: always('cargo fetch'),
      },
      {
        sign: /(?:can't find crate for|you might be missing crate|missing a crate named) `(\w+)`/,
        installs: always('cargo add {name}'),
      },
    ],
    install: onThisSystem('apt install rustc', 'brew install rust', 'winget install Rustlang.Rustup'),
    emptyProgram: 'fn main() {}',
    outOfMemory: /^memory allocation of \d+ bytes failed/m,
  },
  {
    name: 'go',
    label: 'Go',
    extensions: ['.go'],
    // A debugger's tables take a third of the linker's time, and a stack trace does not need them.
    compile: words('go build -ldflags=-w -o {out}/main {sources}'),
    run: ['{out}/main'],
    environment: { GO111MODULE: 'off', GOMEMLIMIT: '{heapMb}MiB' },
    family: 'go',
    purposes: { debugger: { without: ['-ldflags=-w'], environment: { GOFLAGS: "'-gcflags=-N -l'" } } },
    pathVariables: ['GOPATH'],
    listLibraries: words('env GOPATH'),
    missingLibrary: [
      {
        sign: /(?:cannot find package "|provides package |providing package )(\w[\w-]*\.[\w./-]*\w)/,
        installs: always('go get {name}'),
      },
      { sign: /(\w[\w./-]*)@\S+: module lookup disabled/, installs: always('go mod download') },
    ],
    inputs: 'sources',
    settings: ['.config/go/env', 'Library/Application Support/go/env'],
    install: onThisSystem('apt install golang-go', 'brew install go', 'winget install GoLang.Go'),
    emptyProgram: 'package main\nfunc main() {}\n',
    versionFlag: 'version',
    outOfMemory: /^fatal error: (runtime: )?out of memory/m,
  },
  {
    name: 'csharp',
    label: 'C#',
    extensions: ['.cs'],
    compile: words('mcs -optimize+ -r:System.Numerics -d:ONLINE_JUDGE -out:{out}/main.exe {sources}'),
    run: words('mono {out}/main.exe'),
    compiler: 'mcs',
    purposes: { 'crash-line': MONO_LINES, debugger: MONO_LINES },
    inputs: 'sources',
    install: onThisSystem(
      'apt install mono-mcs libmono-system-numerics4.0-cil',
      'brew install mono',
      'get it from mono-project.com',
    ),
    emptyProgram: 'class Program { static void Main() {} }',
    outOfMemory: /System\.OutOfMemoryException/,
  },
  {
    name: 'haskell',
    label: 'Haskell',
    extensions: ['.hs'],
    compile: words('ghc -O2 -v0 -outputdir . -o {out}/main {sources}'),
    run: ['{out}/main'],
    inputs: 'sources',
    settings: ['.ghc', '.cabal/packages'],
    pathVariables: ['GHC_PACKAGE_PATH'],
    listLibraries: ['--print-global-package-db'],
    missingLibrary: [{ sign: /Could not (?:find|load) module [‘`]([\w.]+)/, installs: CABAL }],
    family: 'haskell',
    lineComment: '--',
    install: onThisSystem('apt install ghc', 'brew install ghc', 'get it from haskell.org/ghcup'),
    emptyProgram: 'main :: IO ()\nmain = return ()\n',
  },
  {
    name: 'ruby',
    label: 'Ruby',
    extensions: ['.rb'],
    shebang: /ruby/,
    compile: words('ruby -c {source}'),
    run: words('ruby {source}'),
    pathVariables: words('RUBYLIB GEM_HOME GEM_PATH'),
    listLibraries: ['-e', 'puts $LOAD_PATH, Gem.path'],
    missingLibrary: [{ sign: /cannot load such file -- (\w[\w-]*)/, installs: always('gem install {name}') }],
    family: 'ruby',
    lineComment: '#',
    environment: { RUBY_THREAD_VM_STACK_SIZE: '{stackBytes}' },
    inputs: 'sources',
    install: onThisSystem('apt install ruby', 'brew install ruby', 'get it from rubyinstaller.org'),
    emptyProgram: '',
    outOfMemory: /\(NoMemoryError\)/,
  },
  {
    name: 'perl',
    label: 'Perl',
    extensions: ['.pl'],
    moduleExtensions: ['.pm'],
    shebang: /perl/,
    compile: words('perl -c {source}'),
    run: words('perl {source}'),
    inputs: 'sources',
    pathVariables: ['PERL5LIB', 'PERLLIB'],
    listLibraries: ['-le', 'print for @INC'],
    missingLibrary: [
      { sign: /you may need to install the (\w[\w:]*) module/, installs: always('cpan {name}') },
    ],
    family: 'perl',
    lineComment: '#',
    install: onThisSystem(
      'apt install perl',
      'brew install perl',
      'winget install StrawberryPerl.StrawberryPerl',
    ),
    emptyProgram: '',
  },
  {
    name: 'php',
    label: 'PHP',
    extensions: ['.php'],
    shebang: /\bphp\b/,
    compile: words('php -d display_errors=stderr -d log_errors=0 -l {source}'),
    run: words('php -d display_errors=stderr -d log_errors=0 -d memory_limit=-1 {source}'),
    inputs: 'sources',
    install: onThisSystem('apt install php-cli', 'brew install php', 'winget install PHP.PHP.8.3'),
    emptyProgram: '',
  },
  {
    name: 'elixir',
    label: 'Elixir',
    extensions: ['.exs', '.ex'],
    shebang: /elixir/,
    lineComment: '#',
    compile: [
      'elixir',
      '-e',
      '[f] = System.argv(); Code.string_to_quoted!(File.read!(f), file: f)',
      '--',
      '{source}',
    ],
    run: words('elixir {source}'),
    // Idle schedulers spin by default, which would count as the solution's CPU time.
    environment: { ERL_FLAGS: '+S 1:1 +sbwt none +sbwtdcpu none +sbwtdio none' },
    inputs: 'sources',
    install: onThisSystem('apt install elixir', 'brew install elixir', 'get it from elixir-lang.org'),
    emptyProgram: '',
  },
  {
    name: 'shell',
    label: 'Shell',
    extensions: ['.sh', '.bash'],
    shebang: /\b(ba|da)?sh\b/,
    compile: words('bash|sh -n {source}'),
    run: words('bash|sh {source}'),
    lineComment: '#',
    inputs: 'sources',
    install: onThisSystem(
      'apt install bash',
      'brew install bash',
      'put the bin folder of Git for Windows on the PATH',
    ),
    emptyProgram: '',
  },
];

export const BUILT_IN = ON_LINUX.map((language) => rowOn(process.platform, language));
