import { casesIn } from '../cases/answer-cases.ts';
import { isSystemError } from '../files/failures.ts';
import { isFile } from '../files/listing.ts';
import { shownPath } from '../files/places.ts';
import { bytesToText, hasUtf8Bom, readEnd, readText, utf16Order } from '../files/text.ts';
import type { Observation, Trial } from '../flows/trial.ts';
import { capturedText, type Measurement } from '../model/measurement.ts';
import { type Exchange, type TestResult, withHint } from '../model/result.ts';
import { isFailure, type Verdict } from '../model/verdict.ts';
import { clip } from '../model/wording.ts';

// What helps to understand a verdict, without deciding it.

const SAMPLED_BYTES = 16_384;
const OUTPUT_LINES = 20;
const EXCHANGES = 10;
const LINE_LENGTH = 200;
const TRACE_LINES = 200;
/** How a stack trace starts on the JVM and in Python, Rust and Ruby. */
const TRACE =
  /Exception in thread |Traceback \(most recent call|thread '[^'\n]*'.{0,20} panicked at|#<Thread:0x|^.+\n\tat /m;
const NOT_FOUND = /No such file|No module named|cannot load such file|Can't locate|Cannot find module/i;

function linesAt(path: string, end: 'head' | 'tail'): string[] {
  const text = bytesToText(readEnd(path, end, SAMPLED_BYTES)).replace(/\r?\n$/, '');
  return text === '' ? [] : text.split(/\r?\n/).map((line) => clip(line, LINE_LENGTH));
}

function inputHint(input: string): string | undefined {
  const start = readEnd(input, 'head', SAMPLED_BYTES);
  const oddities = utf16Order(start)
    ? ['is UTF-16']
    : [
        hasUtf8Bom(start) ? 'starts with a BOM' : [],
        start.includes('\r\n') ? 'has CRLF line ends' : [],
      ].flat();
  return oddities.length > 0
    ? `The input ${oddities.join(' and ')}, and the solution gets its bytes unchanged.`
    : undefined;
}

function progressHint({ output, answer }: Trial): string | undefined {
  const total = answer && isFile(answer) ? casesIn(answer)?.count : undefined;
  const last = casesIn(output)?.last;
  const next = total && total > 1 ? ' --locate finds the case at fault.' : '';
  if (last !== undefined) return `The last case printed was #${last}${total ? ` of ${total}` : ''}.${next}`;
  return total ? `No case was printed, or the output was still in its buffer.${next}` : undefined;
}

function dialogueHint(
  { run, interaction, checkerResult }: Observation,
  verdict: Verdict,
): string | undefined {
  if (verdict === 'TLE' && interaction?.leftUnread)
    return "The solution left the interactor's replies unread.";
  if (verdict === 'TLE' && run.stoppedFor === 'wall')
    return 'Both sides were waiting. Does the solution flush its output after each line?';
  const hasReason =
    verdict === 'RE' &&
    checkerResult?.outcome === 'rejected' &&
    !checkerResult.message?.endsWith('gives no reason.');
  return hasReason ? `The interactor then said: ${checkerResult.message}` : undefined;
}

function hintsFor(trial: Trial, observed: Observation, verdict: Verdict): string[] {
  const { answerTarget } = trial.test;
  if (verdict === 'SK') {
    const target = answerTarget && shownPath(answerTarget);
    return target
      ? [
          `Add ${target}. Only if the problem's own solution is known to be right: judge verify --write-answers`,
        ]
      : [];
  }
  if (!isFailure(verdict) || verdict === 'JE') return [];
  const hints = observed.interaction
    ? [dialogueHint(observed, verdict)]
    : [verdict === 'WA' ? undefined : progressHint(trial), inputHint(trial.input)];
  return [...(observed.checkerResult?.hints ?? []), ...hints.flatMap((hint) => hint ?? [])];
}

/** A thread that crashes leaves the exit code at 0, so nothing but its trace tells. An RE shows all of stderr. */
export function hiddenTrace(run: Measurement, verdict: Verdict): string | undefined {
  const stderr = capturedText(run.stderr);
  const start = verdict === 'RE' ? -1 : stderr.search(TRACE);
  return start < 0 ? undefined : stderr.slice(start).trimEnd().split('\n', TRACE_LINES).join('\n');
}

export function withSandboxHint(result: TestResult): TestResult {
  const hint =
    "The sandbox may have hidden what was not found. To show it, put it in the program's folder and name that folder.";
  return NOT_FOUND.test(result.stderr ?? '') ? withHint(result, hint) : result;
}

export function lastExchanges(transcript: string, count = EXCHANGES): Exchange[] {
  return linesAt(transcript, 'tail')
    .filter((line) => /^[<>] /.test(line))
    .slice(-count)
    .map((line) => ({ from: line.startsWith('>') ? 'solution' : 'interactor', text: line.slice(2) }));
}

export function gatherClues(trial: Trial, observed: Observation, verdict: Verdict): Partial<TestResult> {
  const { callTimes } = observed;
  const clues: Partial<TestResult> = {};
  if (verdict === 'JE') return clues;
  if (callTimes) clues.callMs = readText(callTimes).split('\n').filter(Boolean).map(Number);
  if (verdict === 'AC') return clues;
  if (verdict === 'SK') clues.output = linesAt(trial.output, 'head').slice(0, OUTPUT_LINES);
  if (trial.transcript && observed.interaction) clues.exchanges = lastExchanges(trial.transcript);
  try {
    clues.hints = hintsFor(trial, observed, verdict);
  } catch (error) {
    // A file that has vanished since the run costs a hint, and not the verdict.
    if (!isSystemError(error)) throw error;
  }
  return clues;
}
