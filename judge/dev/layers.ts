import { readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { filesBelow } from '../files/listing.ts';
import { withSlashes } from '../files/places.ts';

// Part of `npm run lint`: holds every import, of types too, to the layers of docs/architecture.md.

/** What each folder of judge/ may import besides model/. */
const LAYERS: Record<string, string> = {
  model: '',
  files: '',
  statistics: '',
  languages: 'files',
  report: '',
  server: 'files',
  process: 'files execa node:child_process',
  cases: 'files',
  functions: 'files cases',
  katas: 'files languages',
  archive: 'files process',
  formats: 'files languages cases functions katas archive',
  sources: 'files languages process',
  toolchains: 'files languages process cases functions katas sources',
  check: 'files process cases',
  'file-use': 'files process',
  tasks: 'files process cases functions katas check file-use',
  diagnose: 'files languages cases check formats file-use',
  engine: 'files languages process cases formats sources toolchains check file-use tasks diagnose',
  flows:
    'files statistics languages server process cases functions katas archive formats sources toolchains check diagnose engine',
  library: 'files flows report',
  editor: 'index.ts files report node:child_process',
  cli: 'files flows report',
};

/** Only process/ starts programs, and editor/ the judge itself. */
const GUARDED_PACKAGES = ['execa', 'node:child_process'];
const UNLAYERED = /^(dev|templates)\/|^[^/]+$|\.test\.ts$/;
const SOURCE = join(import.meta.dirname, '..');

const folderOf = (file: string) => file.replace(/\/.*/, '');

function importedLayers(file: string): string[] {
  const imports = readFileSync(join(SOURCE, file), 'utf8').matchAll(/(?:from|import)\s*\(?'([^']+)'/g);
  return [...imports].flatMap(([, name = '']) => {
    if (!name.startsWith('.')) return GUARDED_PACKAGES.filter((guarded) => guarded === name);
    const target = withSlashes(relative(SOURCE, join(SOURCE, dirname(file), name)));
    return /^(\.\.\/|assets\.ts$)/.test(target) ? [] : folderOf(target);
  });
}

function breachesOf(file: string): string[] {
  const folder = folderOf(file);
  const allowed = LAYERS[folder]?.split(' ');
  if (!allowed) return [`judge/${folder}/ is in no layer. Add it to judge/dev/layers.ts.`];
  return importedLayers(file)
    .filter((layer) => ![folder, 'model', ...allowed].includes(layer))
    .map((layer) => `judge/${file}: ${folder}/ may not import ${layer}. See docs/architecture.md.`);
}

const files = filesBelow(SOURCE).map((file) => withSlashes(file));
const breaches = files.filter((file) => /\.tsx?$/.test(file) && !UNLAYERED.test(file)).flatMap(breachesOf);
for (const breach of new Set(breaches)) console.error(breach);
process.exitCode = breaches.length > 0 ? 1 : 0;
