// Windows gives a program one line of text, which the program itself cuts into arguments.

const CMD_FLAGS = ['/d', '/s', '/c'];

function throughCmd(line: string): string[] {
  return [process.env.ComSpec ?? 'C:\\Windows\\System32\\cmd.exe', ...CMD_FLAGS, `"${line}"`];
}

/** Has the system's shell run a line that the user wrote. */
export function shellCommand(line: string): string[] {
  return process.platform === 'win32' ? throughCmd(line) : ['/bin/sh', '-c', line];
}

/** `cmd` knows no backslash before a quotation mark, so its line must reach it as it is. */
export function isVerbatim([, ...args]: string[]): boolean {
  return (
    args.length === CMD_FLAGS.length + 1 &&
    CMD_FLAGS.every((flag, at) => args[at] === flag) &&
    /^".*"$/s.test(args.at(-1) ?? '')
  );
}

/** As the C runtime reads it: backslashes count double only before a quotation mark. */
function quoted(argument: string): string {
  if (/^[^\s"*?]+$/.test(argument)) return argument;
  return `"${argument.replace(/(\\*)"/g, '$1$1\\"').replace(/(\\+)$/, '$1$1')}"`;
}

/** Even in quotation marks `cmd` fills in `%name%`. An empty piece of `%cd%` after each sign keeps it from that. */
function quotedForBatch(argument: string): string {
  if (/^[\w./:\\-]+$/.test(argument)) return argument;
  return `"${argument
    .replace(/(\\+)$/, '$1$1')
    .replaceAll('"', '""')
    .replaceAll('%', '%%cd:~,%')
    .replace(/[\r\n]/g, ' ')}"`;
}

/** The executable and the command line that start `command` on Windows. A batch file needs `cmd`. */
export function windowsLaunch(command: string[]): [executable: string, line: string] {
  const [file = '', ...args] = command;
  if (/\.(bat|cmd)$/i.test(file)) return windowsLaunch(throughCmd(command.map(quotedForBatch).join(' ')));
  return [file, [quoted(file), ...(isVerbatim(command) ? args : args.map(quoted))].join(' ')];
}
