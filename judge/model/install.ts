/** The command that installs a tool with apt, with Homebrew and on Windows. */
const COMMANDS = {
  c: ['apt install gcc', 'xcode-select --install', 'winget install BrechtSanders.WinLibs.POSIX.UCRT'],
  cpp: ['apt install g++', 'xcode-select --install', 'winget install BrechtSanders.WinLibs.POSIX.UCRT'],
  python: ['apt install python3', 'brew install python', 'winget install Python.Python.3.13'],
  pypy: ['apt install pypy3', 'brew install pypy3', 'get it from pypy.org'],
  java: ['apt install default-jdk', 'brew install --cask temurin', 'winget install Microsoft.OpenJDK.21'],
  kotlin: ['apt install kotlin', 'brew install kotlin', 'get it from kotlinlang.org'],
  rust: ['apt install rustc', 'brew install rust', 'winget install Rustlang.Rustup'],
  go: ['apt install golang-go', 'brew install go', 'winget install GoLang.Go'],
  csharp: [
    'apt install mono-mcs libmono-system-numerics4.0-cil',
    'brew install mono',
    'get it from mono-project.com',
  ],
  haskell: ['apt install ghc', 'brew install ghc', 'get it from haskell.org/ghcup'],
  ruby: ['apt install ruby', 'brew install ruby', 'get it from rubyinstaller.org'],
  perl: ['apt install perl', 'brew install perl', 'winget install StrawberryPerl.StrawberryPerl'],
  elixir: ['apt install elixir', 'brew install elixir', 'get it from elixir-lang.org'],
  shell: ['apt install bash', 'brew install bash', 'put the bin folder of Git for Windows on the PATH'],
  git: ['apt install git', 'xcode-select --install', 'winget install Git.Git'],
} as const;

export function howToInstall(tool: keyof typeof COMMANDS): string {
  const [linux, darwin, win32] = COMMANDS[tool];
  if (process.platform === 'win32') return win32;
  return process.platform === 'darwin' ? darwin : linux;
}
