import { SourceMap } from 'node:module';
import { compileFunction } from 'node:vm';
import type { Script } from './plan.ts';

// Joins the user's files into one function, and has every stack trace name their own files and lines.

export const MODULE_PARAMETERS = ['require', 'module', 'exports', '__filename', '__dirname'];

const layouts = new Map<string, { script: Script; linesBefore: number }[]>();

/** A piece that is a string is one line of glue. */
export function compileJoined(pieces: (Script | string)[]): (...scope: unknown[]) => unknown {
  const filename = `kata:${layouts.size}`;
  const texts = pieces.map((piece) => (typeof piece === 'string' ? piece : piece.code));
  const linesBefore = (index: number) =>
    texts
      .slice(0, index)
      .reduce((lines, text) => lines + `${text}\n`.split(/\r\n|[\n\r\u2028\u2029]/).length - 1, 0);
  layouts.set(
    filename,
    pieces.flatMap((script, index) =>
      typeof script === 'string' ? [] : { script, linesBefore: linesBefore(index) },
    ),
  );
  const compiled = compileFunction(texts.join('\n'), MODULE_PARAMETERS, { filename });
  return (...scope) => compiled.apply(scope[2], scope);
}

function placeOf(site: NodeJS.CallSite): string | undefined {
  const line = (site.getLineNumber() ?? 1) - 1;
  const column = (site.getColumnNumber() ?? 1) - 1;
  const part = layouts.get(site.getFileName() ?? '')?.findLast(({ linesBefore }) => linesBefore <= line);
  if (!part) return undefined;
  const { path, map } = part.script;
  const origin = map && new SourceMap(map).findEntry(line - part.linesBefore, column);
  return origin && 'originalLine' in origin
    ? `${path}:${origin.originalLine + 1}:${origin.originalColumn + 1}`
    : `${path}:${line - part.linesBefore + 1}:${column + 1}`;
}

export function keepUsersFrames(): void {
  Error.stackTraceLimit = 20;
  Error.prepareStackTrace = (error, sites) => {
    const frames = sites.flatMap((site) => {
      const place = placeOf(site);
      const name = site.getFunctionName();
      return place ? `    at ${name ? `${name} (${place})` : place}` : [];
    });
    return [Error.prototype.toString.call(error), ...new Set(frames)].join('\n');
  };
}
