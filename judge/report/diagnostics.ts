import type { Diagnostic, LabelFault } from '../model/diagnostic.ts';
import type { FileUse, StatedFiles } from '../model/file-use.ts';
import { formatDuration, shellLine } from '../model/wording.ts';
import { rerunLine, spelledFlags } from './rerun.ts';

/** A sentence, or the way to make one, for each kind. */
export type Wording<Found extends { kind: string }> = {
  [Kind in Found['kind']]: string | ((found: Found & { kind: Kind }) => string);
};

const LEAK = 'State is probably leaking between cases: reset it for each one.';
/** For the first case, into which nothing can leak. */
const OVERRUN = 'The program probably reads past the end of that case, or uses a value that it never set.';

const LABEL_FAULTS: Record<LabelFault, string> = {
  'from-zero': 'Cases are numbered from 1, not from 0.',
  'no-hash': 'The # is missing: write "Case #1:".',
  'no-space': 'A space is missing after "Case #1:".',
  absent: 'Each case starts with "Case #n:", as in "Case #1:", and nothing comes before the first.',
};

function listed(parts: (string | false | null)[]): string {
  return new Intl.ListFormat('en-GB').format(parts.flatMap((part) => part || []));
}

function streamsOf({ input, output }: StatedFiles): string {
  return `${input ?? 'stdin'} and ${output ?? 'stdout'}`;
}

function judgingOn(output: string | null): string {
  return shellLine(spelledFlags({ 'input-file': 'any', 'output-file': output ?? 'stdout' }));
}

function describeUse({ inputs, arguments: given, data, output }: FileUse): string {
  const names = given.length > 0 ? 'the file named by its first argument' : listed(inputs);
  const parts = [
    names && `gets the input as ${names}`,
    data.length > 0 && `gets ${listed(data)} from beside its source`,
    output !== null && `is judged on ${given.includes(output) ? 'the file named by its second' : output}`,
  ];
  return `It ${listed(parts)}.`;
}

export const DIAGNOSTICS: Wording<Diagnostic> = {
  'no-output': 'The solution printed nothing.',
  'empty-answer': 'The expected answer is an empty file.',
  'cr-line-ends':
    'The expected answer ends its lines with CR alone, which counts as a space. Save it with LF.',
  'zero-bytes': 'The expected answer has zero bytes, as UTF-16 without a BOM does. Save it as UTF-8.',
  'line-breaks':
    'The words agree there, but the lines break in other places. If the judge allows that, add --tokens.',
  'case-label': ({ fault }) => LABEL_FAULTS[fault],
  'letter-case': ({ isIgnored }) =>
    `Only the letter case differs.${isIgnored ? ' It is ignored for A to Z only.' : ' If the problem allows any, add --ignore-case.'}`,
  'close-numbers'({ error, hasTolerance }) {
    const closeness =
      error === 0 ? 'are equal in value' : `agree to 1e${Math.ceil(Math.log10(error) - 1e-6)}`;
    return hasTolerance
      ? `The numbers ${closeness}, which is outside the tolerance. Are enough digits printed?`
      : `The numbers ${closeness}. If the problem allows an error, pass --tolerance 1e-6.`;
  },

  'files-used': ({ use, isRuleKnown }) =>
    `${describeUse(use)}${isRuleKnown ? '' : ' Warning: a judge that uses stdin and stdout would reject it.'}`,
  'files-refused'({ stated, input, output, takesArguments }) {
    if (takesArguments)
      return `The solution opens a file named by its argument, but this problem uses ${streamsOf(stated)}. To allow that: --input-file any`;
    const flags = shellLine(spelledFlags({ 'input-file': input, 'output-file': output }));
    return (
      `The solution opens ${listed([input, output])}, but this problem uses ${streamsOf(stated)}. ` +
      `To judge it on its files all the same: ${flags}, or --input-file any`
    );
  },
  'files-unused': ({ stated }) => `A solution to this problem must use ${streamsOf(stated)}.`,
  'file-not-judged': ({ name }) =>
    `The solution also wrote ${name}. If that is its output: ${judgingOn(name)}`,
  'output-unclear': ({ outputs }) =>
    `The solution writes to ${listed(outputs.map((name) => name ?? 'stdout'))}. Name the one to judge: ${outputs.map(judgingOn).join(', or ')}`,
  'input-unclear': ({ name }) =>
    `The solution passes with its own ${name}, and fails with the test's input under that name. If that file is data, put "table" in its name. If it is an old input: --input-file any`,
  'file-missing': ({ name, isBesideSource }) =>
    isBesideSource
      ? `The solution opens ${name}, which this problem's judge would not have. To allow files: --input-file any`
      : `The solution could not open ${name}. A data file belongs beside the source.`,

  'missing-flush': 'Both sides were waiting. Does the solution flush its output after each line?',
  'unread-replies': "The solution left the interactor's replies unread.",
  'printed-usage':
    "It printed its usage. Give it its arguments with --command, as in --command './a.out -in /dev/stdin'.",
  'hidden-by-sandbox':
    "The sandbox may have hidden what was not found. To show it, put it in the program's folder and name that folder.",
  'may-be-python2': 'If the source is Python 2, add --lang python2.',
  'ran-as-python2':
    'It crashed under Python 3, so it was run as Python 2. To see the crash, add --lang python.',
  'name-python': 'Say which it is: --lang python, or --lang python2.',
  'not-recorded': '--transcript shows who said what.',
  'kattis-exit-code': 'A Kattis validator exits with that code. If it is one, add --convention kattis.',
  'interactor-must-exit':
    'An interactor rejects by exiting with 1. If it is meant to accept that, add --convention testlib.',
  'state-convention': ({ likely }) =>
    likely === null
      ? 'If it prints its verdict, add --convention cms, tps or sinol. If it is meant to accept that, add --convention testlib or kattis.'
      : `It prints its verdict as a ${likely} checker does. If it takes ${likely === 'cms' ? 'INPUT ANSWER OUTPUT' : 'INPUT OUTPUT ANSWER'}, add --convention ${likely}. If its exit code is the verdict, add --convention testlib.`,
  'leading-spaces': ({ line }) =>
    `Line ${line} starts with other spaces than in the answer. If the judge compares spaces, add --exact.`,
  'input-encoding'({ isUtf16, hasBom, hasCrlf }) {
    const oddities = [isUtf16 && 'is UTF-16', hasBom && 'starts with a BOM', hasCrlf && 'has CRLF line ends'];
    return `The input ${oddities.filter(Boolean).join(' and ')}, and the solution gets its bytes unchanged.`;
  },
  'last-case'({ last, total, canLocate }) {
    const progress =
      last === null
        ? 'No case was printed, or the output was still in its buffer.'
        : `The last case printed was #${last}${total ? ` of ${total}` : ''}.`;
    return canLocate ? `${progress} --locate finds the case at fault.` : progress;
  },
  'needs-checker': 'It is neither accepted nor wrong. A checker settles that: name one with --checker.',
  'no-answer': ({ path }) =>
    `Add ${path}. Only if the problem's own solution is known to be right: judge verify --write-answers`,
  'missing-library'({ name, command, namedBy }) {
    const flag =
      namedBy && { 'include-path': 'its folder with -I', 'class-path': 'its jar with --classpath' }[namedBy];
    if (command === null)
      return `${name} was not found. ${flag ? `Name ${flag}.` : 'Is its library installed?'}`;
    return `${name} was not found. If it is a library, install it${flag ? ` and, if need be, name ${flag}` : ''}: ${command}`;
  },
  'crash-line': ({ mark: { file, line, message }, isRepeat }) =>
    isRepeat
      ? `Run again with checks, it stopped at ${file}:${line}${message && `: ${message}`}.`
      : `It stopped at ${file}:${line}.`,
  'keep-rule'({ rule, targets }) {
    const flags = spelledFlags({
      'ignore-case': rule.ignoreCase,
      tolerance: rule.tolerance?.toExponential(),
    });
    return `With ${flags.join(' ')} this test passes. To keep that for the problem: ${shellLine(['judge', 'rule', ...targets, ...flags])}`;
  },
  'many-answers':
    'If the problem allows several answers, this one may be right too. It then needs a checker: --checker FILE, or "checker:" in its problem.yaml.',
  'interactor-said': ({ text }) => `The interactor then said: ${text}`,
  'recorded-again': ({ otherEnd }) =>
    `The exchanges are from a second, recorded run${otherEnd === null ? '' : `, which ended differently: ${otherEnd}`}.`,

  'leaking-state': (found) =>
    `Alone, case #${found.case} gets ${found.alone === 'right' ? 'the right' : 'another'} answer. ${found.case === 1 ? OVERRUN : LEAK}`,
  'leaks-into-last': `The last of these cases passes when it is alone. ${LEAK}`,
  'fails-alone': (found) => `Case #${found.case} gets ${found.verdict} alone.`,
  'none-fails-alone': ({ verdict, certain }) =>
    `No case gets ${verdict} alone. ${certain ? LEAK : 'The split of the input is a guess, though.'}`,
  'times-add-up': (found) =>
    `No case that was run is too slow alone, so their times add up. The slowest is #${found.case}, with ${formatDuration(found.ms)}.`,
  'doubtful-case': (found) =>
    `Case #${found.case} may be at fault, or only cut out wrongly${found.isUnsaved ? ', so it is not saved' : ''}. ` +
    `The split is a guess. If it is right, say so in problem.yaml: cases: "${found.shape}"`,
  'unconfirmed-split': (found) =>
    `The input seems to split as "${found.shape}", but the solution does not confirm that for case #${found.case}, ` +
    'so no input is shown. State the shape with "cases:" in problem.yaml.',
  'doubtful-cut':
    'That the input has cases is a guess, so a saved test holds all of them. To keep this one alone, state "cases:" in problem.yaml.',
  'unknown-answer': 'Nothing is saved, as it is not certain which lines of the answer belong to that case.',
  'large-input'({ input, alone }) {
    const command =
      input === null ? rerunLine(alone) : shellLine(['judge', 'case', input, `${alone.number}`]);
    return `The input is large, so it was not split. For case #${alone.number}: ${command}`;
  },
  'case-saved': ({ files }) => `Saved ${files.join(' and ')}.`,
  'case-not-saved': ({ taken }) => `${taken} is already there and was left as it is.`,
  unexplained: ({ reason }) => reason,
};

export function describe<Found extends { kind: string }>(table: Wording<Found>, found: Found): string {
  const wording: string | ((found: Found) => string) = table[found.kind as Found['kind']];
  return typeof wording === 'string' ? wording : wording(found);
}

/** A sentence for each diagnostic. */
export function hintsOf({ diagnostics = [] }: { diagnostics?: Diagnostic[] }): string[] {
  return diagnostics.map((found) => describe(DIAGNOSTICS, found));
}
