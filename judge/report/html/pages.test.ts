import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { lacksBrowser, launchBrowser } from '../../dev/testing/browser.ts';
import { folderWith } from '../../dev/testing/cli.ts';
import { fullTiming, solutionResult, testResult } from '../../dev/testing/results.ts';
import { runPage } from './run-page.tsx';
import { timePage } from './time-page.tsx';

const MARKUP = '</text></svg></title></pre><img src=x><script>document.title=1</script>"\'&amp;';

function wrongTest(name: string, total: number, failed: number[]) {
  const differences = failed.slice(0, 3).map((number) => ({
    case: number,
    message: `Case #${number}: expected 1, got 2`,
    before: [],
    expected: [`Case #${number}: 1`],
    actual: [`Case #${number}: 2`],
    input: [`input of ${number}`],
  }));
  return testResult({ name, verdict: 'WA', cases: { total, failed }, differences });
}

const TWO_SOLUTIONS = [
  solutionResult([testResult({ name: 'sample' }), testResult({ name: 'large' })], { solution: 'good/a.cpp' }),
  solutionResult([testResult({ name: 'sample' }), wrongTest('large', 20, [3, 9, 14, 15])], {
    solution: 'b.py',
  }),
];

test('a page grows with its tests, and not with their cases', () => {
  const everyOther = Array.from({ length: 500_000 }, (_, index) => 2 * index + 1);
  const sizeWith = (total: number, failed: number[]) =>
    runPage([solutionResult([wrongTest('a', total, failed)])]).length;
  expect(sizeWith(1_000_000, everyOther) - sizeWith(100, [1, 3, 5])).toBeLessThan(4000);
});

test('every test has its row, and only the first thousand failures are described', () => {
  const html = runPage([
    solutionResult(Array.from({ length: 1002 }, (_, row) => wrongTest(`t${row}`, 1, [1]))),
  ]);
  expect([html.match(/scope="row"/g).length, html.match(/<article/g).length]).toEqual([1002, 1000]);
  expect(html).toContain('fails 2 more tests');
});

describe.skipIf(lacksBrowser)('in Chromium', () => {
  let browser: Browser;
  let page: Page;
  const requests: string[] = [];

  beforeAll(async () => {
    browser = await launchBrowser();
    page = await browser.newPage();
    page.on('request', (request) => requests.push(request.url()));
  });
  afterAll(() => browser?.close());

  async function open(html: string, width = 1200) {
    const url = pathToFileURL(join(folderWith({ 'report.html': html }), 'report.html')).href;
    requests.length = 0;
    await page.setViewportSize({ width, height: 800 });
    await page.goto(url);
    return url;
  }

  const shownCase = () => page.locator('.case:visible').innerText();

  test('solutions stand against tests, with verdicts in words and times against the limit', async () => {
    await open(runPage(TWO_SOLUTIONS));
    expect(await page.locator('thead th').allInnerTexts()).toEqual(['Test', 'a.cpp', 'b.py']);
    const cells = await page.locator('tbody tr').nth(1).locator('td').allInnerTexts();
    expect(cells).toEqual([
      expect.stringMatching(/AC\s+40 ms \/ 2 s/),
      expect.stringMatching(/WA[^$]*16\/20 cases/),
    ]);
    await page.getByLabel('Hide the tests that passed').check();
    expect(await page.locator('tbody th:visible').allInnerTexts()).toEqual(['large']);
  });

  test("a wrong case's input and diff open from its cell of the strip, and by keyboard", async () => {
    await open(runPage(TWO_SOLUTIONS));
    expect(await shownCase()).toContain('input of 3');
    const strip = page.locator('.failure .strip');
    const width = (await strip.boundingBox())?.width ?? 0;
    await strip.click({ position: { x: (8.5 / 20) * width, y: 10 } });
    expect(await shownCase()).toMatch(/input of 9[^$]*− Case #9: 1\s+\+ Case #9: 2/);

    await open(runPage(TWO_SOLUTIONS));
    for (let presses = 0; presses < 20; presses++) {
      await page.keyboard.press('Tab');
      if ((await page.locator(':focus').innerText()) === '#14') break;
    }
    await page.keyboard.press('Enter');
    await page.waitForURL(/#/);
    expect(await shownCase()).toContain('input of 14');
  });

  test('the theme follows the system, and the switch turns it round', async () => {
    const isDark = async () =>
      Number(/\d+/.exec(await page.evaluate('getComputedStyle(document.body).backgroundColor'))) < 128;
    await open(runPage(TWO_SOLUTIONS));
    for (const colorScheme of ['dark', 'light'] as const) {
      await page.emulateMedia({ colorScheme });
      for (const isSwitched of [false, true]) {
        await page.locator('#other-theme').setChecked(isSwitched);
        expect(await isDark()).toBe((colorScheme === 'dark') !== isSwitched);
      }
    }
  });

  const text = `${MARKUP}\0\x1b[2J\u202e${'w'.repeat(200)}`;
  const hostile = testResult({
    name: text,
    verdict: 'WA',
    message: text,
    stderr: text,
    diagnostics: [{ kind: 'unexplained', reason: text }],
    output: [text],
    exchanges: [{ from: 'solution', text }],
    differences: [{ case: 1, message: text, before: [text], expected: [text], actual: ['x'], input: [text] }],
    failingCase: {
      number: 2,
      input: [text],
      certain: false,
      alone: { problem: text, number: 2, options: {} },
    },
  });

  test.each([
    [
      'run',
      () =>
        runPage(
          [{}, { message: text }].map((more) =>
            solutionResult([hostile], { problem: text, solution: text, ...more }),
          ),
        ),
    ],
    ['time', () => timePage(fullTiming(text))],
  ])('the %s page keeps outside text as text, loads nothing and fits a phone', async (_, html) => {
    const url = await open(html(), 360);
    expect(await page.locator('img, script').count()).toBe(0);
    const shown = (await page.locator('body').textContent()) ?? '';
    expect(shown).toContain(`${MARKUP}\\x00\\x1B[2J\\u202E`);
    expect(shown).not.toMatch(/(?!\n)[\p{Cc}\u202e\ufffd]/u);
    expect(requests).toEqual([url]);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
  });

  test('the time page draws every run and every size', async () => {
    await open(timePage(fullTiming('a.cpp')));
    const marks = (label: string) => page.locator(`svg[aria-label="${label}"]`).first().locator('.dot');
    expect(await marks('The time of each run').count()).toBe(12);
    expect(await marks('Time against size').count()).toBe(5 + 1);
    expect(await page.locator('body').innerText()).toMatch(
      /quadratic[^$]*estimated 100 s .*over the limit of 2 s/,
    );
  });

  test('the last of 1,000 tests can be reached', async () => {
    const tests = Array.from({ length: 1000 }, (_, index) =>
      index % 10 === 9
        ? wrongTest(`t${index}`, 2000, [index])
        : testResult({ cases: { total: 2000, failed: [] } }),
    );
    await open(runPage([solutionResult(tests)]));
    await page.locator('tbody tr:last-child .strip a').click();
    expect(await page.locator(':target').innerText()).toContain('input of 999');
  });
});
