import { createInterface, type Key } from 'node:readline';
import { Interrupted } from '../../model/errors.ts';

/**
 * Reads what is typed or pasted at the terminal, up to Ctrl-D. The terminal's own line editing
 * would not do: it silently drops all but the first 4095 characters of a line.
 */
export function readPasted(prompt: string, signal: AbortSignal): Promise<string> {
  const { stdin: input, stderr: output } = process;
  const lines: string[] = [];
  let isInterrupted = false;
  const reader = createInterface({ input, output, prompt: '', terminal: true, historySize: 0, signal });
  output.write(`${prompt}\n`);
  // A paste seldom ends with a line break, and readline heeds Ctrl-D only on an empty line.
  const endLastLine = (_text: string, { ctrl, name }: Key) => {
    if (!ctrl || name !== 'd' || reader.line === '') return;
    reader.write(null, { name: 'enter' });
  };
  input.prependListener('keypress', endLastLine);
  reader.on('line', (line) => lines.push(line));
  reader.on('SIGINT', () => {
    isInterrupted = true;
    output.write('\n');
    reader.close();
  });
  return new Promise((resolve, reject) => {
    reader.on('close', () => {
      input.off('keypress', endLastLine);
      if (isInterrupted || signal.aborted) reject(new Interrupted());
      else resolve(lines.join('\n'));
    });
  });
}
