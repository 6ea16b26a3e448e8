import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isPlainName, slugOf } from './slug.ts';

test.each([
  ['A/B: Ω?', 'a-b-ω'],
  ['../x', 'x'],
  ['C:\\Windows\\x.', 'c-windows-x'],
  ["B. Vasya's Trip", 'b-vasyas-trip'],
  ['Задача №1', 'задача-no1'],
  ['_kit', 'kit'],
  ['NUL', 'nul-problem'],
  ['com¹', 'com1-problem'],
  ['???', 'problem'],
])('%s gives %s', (title, slug) => expect(slugOf(title)).toBe(slug));

test('any text gives one name that every file system takes', () => {
  const check = (title: string) => {
    const slug = slugOf(title);
    expect(isPlainName(slug)).toBe(true);
    expect(slug).not.toMatch(/[<>:"/\\|?*\s\p{C}]|^[._-]/u);
    expect(Buffer.byteLength(slug)).toBeLessThanOrEqual(200);
  };
  fc.assert(fc.property(fc.string({ unit: 'binary', maxLength: 400, size: 'max' }), check), { seed: 1 });
});
