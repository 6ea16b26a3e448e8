import { readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { entriesBelow } from '../../archive/layout.ts';
import { filesBelow } from '../../files/listing.ts';
import { fullPath } from '../../files/places.ts';
import { picturesOf, showProblem } from '../../flows/show.ts';
import { statementPage } from '../../report/html/statement-page.tsx';

// usage: statements.ts ARCHIVE. Makes the page of every statement and analysis, and counts what went wrong.

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;
const entries = entriesBelow(resolve(process.argv[2] ?? '.'));

for (const analysis of [false, true]) {
  const totals = { pages: 0, formulas: 0, plainFormulas: 0, pictures: 0, absentPictures: 0, faults: 0 };
  for (const { folder, path } of entries) {
    const sheet = await showProblem({ targets: [folder], analysis });
    const page = statementPage(sheet, picturesOf(sheet));
    const source = fullPath(sheet.prose?.path ?? '');
    const named = count(
      readFileSync(source, 'utf8').replace(/<!--[\s\S]*?-->/g, ''),
      /<(img|image src|svg)\b/gi,
    );
    const lost = [...page.matchAll(/\[The picture (.*?) cannot/g)].map(([, name = '']) => basename(name));
    const files = filesBelow(dirname(source)).map((file) => basename(file));
    const faults = [
      page.includes('$$$') && 'raw $$$',
      count(page, /<img /g) + lost.length !== named && 'a picture is left out',
      ...lost.map((name) => files.includes(name) && `${name} is there and not shown`),
    ].filter(Boolean);
    if (faults.length > 0) console.log(`${path}: ${faults.join(', ')}`);
    totals.pages++;
    totals.formulas += count(page, /<math/g);
    totals.plainFormulas += count(page, /class="plain-formula"/g);
    totals.pictures += count(page, /<img /g);
    totals.absentPictures += lost.length;
    totals.faults += faults.length;
  }
  console.log(analysis ? 'analyses' : 'statements', totals);
  if (totals.faults > 0 || totals.pages === 0) process.exitCode = 1;
}
