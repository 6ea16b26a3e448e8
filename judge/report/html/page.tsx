import { createHash } from 'node:crypto';
import type { ComponentChildren } from 'preact';
import { render } from 'preact-render-to-string';
import { escapeLine } from '../escape.ts';
import { SIGNATURE } from '../signature.ts';
import { STYLES } from './styles.ts';

/** A page runs no other script and loads nothing, and the browser is told to hold it to that. */
const POLICY =
  "default-src 'none'; img-src data:; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";

interface Heading {
  command: string;
  title: string;
  summary: string;
  styles?: string;
  /** The page's own, which may then talk to the server that the page came from. */
  script?: string;
}

export function renderPage(
  { command, title, summary, styles = '', script }: Heading,
  body: ComponentChildren,
): string {
  const hash = script && createHash('sha256').update(script).digest('base64');
  const policy = hash ? `${POLICY}; script-src 'sha256-${hash}'; connect-src 'self'` : POLICY;
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content={policy} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${escapeLine(title)} · ${command}`}</title>
        <style dangerouslySetInnerHTML={{ __html: STYLES + styles }} />
      </head>
      <body>
        <header>
          <p class="command">{command}</p>
          <h1>{escapeLine(title)}</h1>
          <p class="dim">{summary}</p>
          <label class="theme">
            <input type="checkbox" id="other-theme" /> <span class="when-light">Dark</span>
            <span class="when-dark">Light</span>
          </label>
        </header>
        <main>{body}</main>
        {script && <script dangerouslySetInnerHTML={{ __html: script }} />}
      </body>
    </html>
  );
  return `<!doctype html>\n${SIGNATURE}\n${render(page)}\n`;
}
