import { lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { XMLParser } from 'fast-xml-parser';
import { expect, test } from 'vitest';
import { folderWith, judge } from '../dev/testing/cli.ts';
import { refusal } from '../dev/testing/refusal.ts';
import { solutionResult, testResult } from '../dev/testing/results.ts';
import { lacks } from '../dev/testing/toolchains.ts';
import { junitReport } from '../report/junit.ts';
import { checkReportFiles, writeRunReports } from './report-files.ts';

const RESULTS = [solutionResult([testResult()])];

function parse(xml: string) {
  const isArray = (name: string) => name === 'testsuite' || name === 'testcase';
  return new XMLParser({ ignoreAttributes: false, attributeNamePrefix: '', isArray }).parse(xml).testsuites;
}

test('JUnit tells failures, errors and skipped tests apart, and a compile error fails', () => {
  const verdicts = ['AC', 'WA', 'TLE', 'JE', 'SK'] as const;
  const report = parse(
    junitReport([
      solutionResult(verdicts.map((verdict) => testResult({ name: 'true', verdict, message: 'why' }))),
      solutionResult([testResult({ verdict: 'SK', cpuMs: null, wallMs: null })], {
        verdict: 'CE',
        message: 'a < b',
      }),
    ]),
  );
  expect(report).toMatchObject({ tests: '7', failures: '3', errors: '1', skipped: '2', time: '0.200' });
  expect(report.testsuite[0].testcase).toMatchObject([
    { name: 'true', classname: 'sum: a.cpp', time: '0.040' },
    { failure: { type: 'WA', message: 'wrong answer: why' } },
    { failure: { type: 'TLE' } },
    { error: { type: 'JE' } },
    { skipped: { message: 'not judged: why' } },
  ]);
  expect(report.testsuite[1].testcase[0]).toMatchObject({ name: 'build', failure: { '#text': 'a < b' } });
});

test.skipIf(await lacks('python'))('whatever a solution prints stays text in both reports', async () => {
  const said = String.raw`]]></failure><b>&amp;"\000\033\377\357\277\276[[ATTACHMENT|x]]`;
  const folder = folderWith({
    'a<"&\x01.in': '1\n',
    'a<"&\x01.out': 'Case #1: 1\n',
    'a.sh': `printf 'Case #1: ${said}\\n'; printf '${said}' >&2`,
  });
  const { exitCode } = await judge(folder, ['run', 'a.sh', '--junit', 'out/j.xml', '--html', 'out/r.html']);
  expect(exitCode).toBe(1);
  // Expat refuses what a lenient parser lets through.
  const read = 'import xml.etree.ElementTree as t; c = t.parse("out/j.xml").find(".//testcase")';
  const script = `${read}; print(c.get("name")); print(c.findtext("system-err")); print(c.findtext("failure"))`;
  const [name, stderr, ...failure] = execaSync('python3', ['-c', script], { cwd: folder }).stdout.split('\n');
  const spelled = String.raw`]]></failure><b>&amp;"\x00\x1B\xFF\uFFFE[[ATTACHMENT\x7Cx]]`;
  expect([name, stderr]).toEqual([String.raw`a<"&\x01`, spelled.replace('\\xFF', '\uFFFD')]);
  expect(failure).toContain(`  + Case #1: ${spelled}`);
  const html = readFileSync(join(folder, 'out/r.html'), 'utf8');
  expect(html).toContain(String.raw`]]>&lt;/failure>&lt;b>&amp;amp;&quot;\x00\x1B`);
});

test('a source is never replaced, and nothing runs', async () => {
  const source = 'touch "$(dirname "$0")/ran"';
  const folder = folderWith({ '1.in': '', '1.out': '', 'a.sh': source });
  const { exitCode, stderr } = await judge(folder, ['run', 'a.sh', '--html', 'a.sh']);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('a.sh')]);
  expect(readFileSync(join(folder, 'a.sh'), 'utf8')).toBe(source);
  expect(readdirSync(folder)).toEqual(['1.in', '1.out', 'a.sh']);
});

test('a place that cannot hold a report is refused, and the check leaves nothing behind', () => {
  const folder = folderWith({ file: 'mine' });
  const at = (name: string) => join(folder, name);
  symlinkSync('nowhere', at('link'));
  expect(() => checkReportFiles({ html: folder })).toThrow(refusal(folder));
  expect(() => checkReportFiles({ html: at('new/') })).toThrow(refusal(at('new')));
  expect(() => checkReportFiles({ html: '' })).toThrow(refusal('--html'));
  expect(() => checkReportFiles({ junit: at('file/j.xml') })).toThrow(refusal('file/j.xml'));
  expect(() => checkReportFiles({ junit: at('link') })).toThrow(refusal(at('link')));
  expect(() => checkReportFiles({ junit: at('x'), html: at('x') })).toThrow(refusal(at('x')));
  checkReportFiles({ html: at('new/deep/r.html') });
  expect(readdirSync(folder)).toEqual(['file', 'link']);
});

test('an empty file or an earlier report is replaced, through a link too, but not one that came meanwhile', async () => {
  const folder = folderWith({ empty: '' });
  const [empty, link, late] = ['empty', 'link', 'late'].map((name) => join(folder, name));
  symlinkSync(empty, link);
  await writeRunReports({ junit: empty }, RESULTS);
  await writeRunReports({ html: link }, RESULTS);
  expect(readFileSync(empty, 'utf8')).toMatch(/^<!doctype html>/);
  expect(lstatSync(link).isSymbolicLink()).toBe(true);

  checkReportFiles({ junit: late });
  writeFileSync(late, 'mine');
  await expect(writeRunReports({ junit: late }, RESULTS)).rejects.toThrow(refusal(late));
  expect(readFileSync(late, 'utf8')).toBe('mine');
});
