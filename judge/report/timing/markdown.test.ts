import { parseHTML } from 'linkedom';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { fullTiming } from '../../dev/testing/results.ts';
import { timingMarkdown } from './markdown.ts';

test.each(['a|b *c* `d` <i>e</i> [f](g) &amp; \\|', '# 1. www.a.example https://a.example', '- a_b_ ~c~'])(
  'the name %s stays text in its own cell',
  (name) => {
    const { document } = parseHTML(`<html>${marked.parse(timingMarkdown(fullTiming(name)))}</html>`);
    const cells = [...document.querySelectorAll('tbody tr')[1].children].map((cell) => cell.textContent);
    expect(cells).toEqual(['2', name, '41 ms', '±3.7%', '1.0 ms', '2.00× slower (1.80 to 2.20)']);
    expect(document.querySelectorAll('a, i, em, code, del, li, h1')).toHaveLength(0);
    expect(document.querySelector('blockquote').textContent.trim()).toBe(name);
  },
);
