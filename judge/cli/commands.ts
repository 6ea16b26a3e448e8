import type { Command } from './command.ts';
import * as run from './commands/run.ts';

interface Entry {
  summary: string;
  load(): Promise<{ command: Command }>;
}

/** A command's module is loaded only when it is called, but for `run`, which starts faster from the main chunk. */
export const COMMANDS = new Map<string, Entry>([
  ['run', { summary: "Judge solutions on a problem's tests", load: async () => run }],
  [
    'check',
    { summary: 'Compare an output file with the expected answer', load: () => import('./commands/check.ts') },
  ],
  [
    'exec',
    { summary: 'Build a program and run it on this terminal', load: () => import('./commands/exec.ts') },
  ],
  [
    'case',
    {
      summary: 'Print one case of an input as an input of its own',
      load: () => import('./commands/case.ts'),
    },
  ],
  [
    'debug',
    { summary: 'Run a solution on one test in gdb, lldb or pdb', load: () => import('./commands/debug.ts') },
  ],
  [
    'stress',
    { summary: 'Search for a failing input, and shrink it', load: () => import('./commands/stress.ts') },
  ],
  [
    'bundle',
    {
      summary: 'Join a source and its libraries into one file to submit',
      load: () => import('./commands/bundle.ts'),
    },
  ],
  [
    'solve',
    { summary: 'Write the output to upload for an input', load: () => import('./commands/solve.ts') },
  ],
  ['time', { summary: 'Time solutions and compare them', load: () => import('./commands/time.ts') }],
  [
    'grade',
    { summary: "Judge many authors' submissions, and rank them", load: () => import('./commands/grade.ts') },
  ],
  [
    'worker',
    { summary: 'Run the tests of judge grade from a queue', load: () => import('./commands/worker.ts') },
  ],
  ['verify', { summary: 'Check a problem as its setter would', load: () => import('./commands/verify.ts') }],
  [
    'generate',
    { summary: "Make a problem's tests, and write them out", load: () => import('./commands/generate.ts') },
  ],
  ['export', { summary: 'Write a problem as a Kattis package', load: () => import('./commands/export.ts') }],
  [
    'list',
    {
      summary: "List the problems of a workspace or of Google's archive",
      load: () => import('./commands/list.ts'),
    },
  ],
  ['show', { summary: "Print a problem's statement", load: () => import('./commands/show.ts') }],
  ['get', { summary: "Download a problem from Google's archive", load: () => import('./commands/get.ts') }],
  [
    'practice',
    {
      summary: "Sit a round of Google's archive against the clock",
      load: () => import('./commands/practice.ts'),
    },
  ],
  ['submit', { summary: 'Submit a solution in that round', load: () => import('./commands/submit.ts') }],
  ['new', { summary: 'Make a problem with a template that runs', load: () => import('./commands/new.ts') }],
  ['add', { summary: 'Add a test from files or pasted text', load: () => import('./commands/add.ts') }],
  ['rule', { summary: 'Keep a rule of comparing with a problem', load: () => import('./commands/rule.ts') }],
  [
    'listen',
    { summary: 'Receive problems from Competitive Companion', load: () => import('./commands/listen.ts') },
  ],
  [
    'doctor',
    {
      summary: 'Show which toolchains are found and what can be measured',
      load: () => import('./commands/doctor.ts'),
    },
  ],
  ['cache', { summary: 'Show or clear the cache', load: () => import('./commands/cache.ts') }],
]);
