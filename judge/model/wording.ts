export function formatDuration(ms: number): string {
  if (ms < 9.95) return `${ms.toFixed(1)} ms`;
  if (ms < 999.5) return `${Math.round(ms)} ms`;
  return `${(ms / 1000).toFixed(2)} s`;
}

/** A limit as it was stated: `2 s`, `500 ms`. */
export function formatTimeLimit(ms: number): string {
  return ms < 1000 ? `${Number(ms.toFixed(1))} ms` : `${Number((ms / 1000).toFixed(3))} s`;
}

export function formatMemory(mb: number): string {
  return `${mb < 9.95 ? mb.toFixed(1) : Math.round(mb)} MB`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function clip(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

function forPosixShell(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** PowerShell takes a bare `--` for itself, cuts `-a.b` in two, and reads `007` and `1e3` as numbers. */
function forPowerShell(word: string): string {
  const isPlain =
    /^(--?[a-z][\w-]*|0|[1-9]\d*|(?!\.?\d)[\w./\\][\w%+=:./\\-]*|\d[\w./\\-]*[./\\][a-z]{2}[\w./\\-]*)$/i.test(
      word,
    );
  return isPlain ? word : `'${word.replace(/['‘’‚‛]/g, '$&$&')}'`;
}

/** A command line that a POSIX shell, or on Windows PowerShell, reads back as exactly these words. */
export function shellLine(words: readonly string[], platform = process.platform): string {
  return words.map(platform === 'win32' ? forPowerShell : forPosixShell).join(' ');
}

/** `57`, or `97-98`. */
export function spelledRange({ first, last }: { first: number; last: number }): string {
  return first === last ? `${first}` : `${first}-${last}`;
}
