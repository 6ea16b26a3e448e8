import type { Advice } from '../model/advice.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import { shellLine } from '../model/wording.ts';
import { DIAGNOSTICS, describe, type Wording } from './diagnostics.ts';

const ADVICE: Wording<Exclude<Advice, Diagnostic>> = {
  'new-own': 'For a problem of your own with that name, add --own.',
  'set-time-limit': 'Set it with --time-limit.',
  'choose-set': 'Choose the tests with --set.',
  'judge-saved-set': 'Judge that problem with --set saved.',
  'name-language': "Name the language with --lang (judge doctor lists them), or give a --command 'CMD'.",
  'name-checker':
    'Name one with --checker or --interactor. In problem.yaml, put the convention beside the file.',
  'get-catalogue': "judge get --catalogue downloads the list of Google's problems.",
  'get-archive':
    "judge get --catalogue downloads it. Or name a copy of Google's archive, or its URL, with --from.",
  'allow-download': 'Add --yes to download them, or name one folder of the repository.',
  'list-archive': 'judge list --archive shows them all.',
  'get-all': 'Add a word or a year, give the path, or take them all with --all.',
  'name-archive': "Give --from a URL or a git clone of Google's archive.",
  'name-generator':
    'Name one with --generator FILE. It gets a seed as its first argument, and prints one input.',
  'name-function': 'Name the one to call with --function.',
  'name-trusted': 'Name the trusted solution with --against FILE.',
  'name-stress-programs': 'Name the others with --generator and --against.',
  'solve-afresh': '--fresh runs every case again.',
  'use-wall-time': 'Add --wall to compare with it.',
  'replace-it': 'Pick another name, or add --replace.',
  'type-answer': 'Give the answer as a file, or with --answer.',
  'trust-submissions': 'If you trust every author with your files, add --trust.',
  'save-grading': 'Make one with judge grade --json, in another file than this run writes to.',
  'start-worker': 'Start one with judge worker --queue and the same address.',
  'free-submit-port': 'cph-submit asks no other port. If the cph extension has it, disable that.',
  'debug-elsewhere': 'For another debugger, judge case prints one case as an input of its own.',
  'name-output': 'Name a folder for the tests with -o.',
  'replace-tests': 'Add --replace to replace it, or name another folder with -o.',
  'grade-here': 'Its generators need the sandbox on this machine. Or leave out --queue, and add --trust.',
  'other-folder': 'Name another folder with --folder.',
  'resume-round': 'judge practice --resume starts the clock again.',
  'choose-problem': ({ labels }) =>
    `Start its name with the problem's letter, or give --problem: ${labels.join(', ')}.`,
  'choose-test': ({ names }) => `Choose it with --set: ${names.join(', ')}.`,
  'name-test': ({ name }) => `Choose another name, such as --name ${name}`,
  'save-timing': ({ name }) => `Save it with --save ${name} --replace.`,
  'write-answers': ({ path, problem }) =>
    problem === undefined
      ? `Add ${path}.`
      : `Add ${path}, or write it from a trusted solution: ${shellLine(['judge', 'verify', problem, '--write-answers'])}`,
  'use-program': ({ role, file }) =>
    `To use it, add ${shellLine([`--${role}`, file])}, or name it in problem.yaml.`,
  'other-port': ({ ports }) =>
    `Give --port another port that Competitive Companion sends to: ${ports.join(', ')}.`,
};

/** A cause, and on the next line the way out. */
export function withAdvice(cause: string, advice: Advice | undefined): string {
  return advice ? `${cause}\n${describe<Advice>({ ...DIAGNOSTICS, ...ADVICE }, advice)}` : cause;
}

/** The whole message of an error, a finding or a solution's result. */
export function messageOf<Text extends string | null>(told: { message: Text; advice?: Advice | undefined }) {
  return told.message === null ? told.message : withAdvice(told.message, told.advice);
}
