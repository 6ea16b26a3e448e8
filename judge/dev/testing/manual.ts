import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { marked } from 'marked';
import { REPOSITORY } from './cli.ts';

const docs = readdirSync(join(REPOSITORY, 'docs'), { recursive: true, encoding: 'utf8' });
export const PAGES = [
  'README.md',
  ...docs.filter((name) => name.endsWith('.md')).map((name) => join('docs', name)),
];

/** The Markdown tokens of one type, in the page's order. */
export function tokensOf(page: string, type: string) {
  const found = [];
  const tokens = marked.lexer(readFileSync(join(REPOSITORY, page), 'utf8'));
  marked.walkTokens(tokens, (token) => void (token.type === type && found.push(token)));
  return found;
}

export const blocksOf = (page: string, language: string): string[] =>
  tokensOf(page, 'code')
    .filter(({ lang }) => lang === language)
    .map(({ text }) => text);
