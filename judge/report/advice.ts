import type { Advice } from '../model/advice.ts';
import { describeDiagnostic } from './diagnostics.ts';

function describeAdvice(advice: Advice): string {
  switch (advice.kind) {
    case 'set-time-limit':
      return 'Set it with --time-limit.';
    case 'choose-test':
      return `Choose it with --set: ${advice.names.join(', ')}.`;
    default:
      return describeDiagnostic(advice);
  }
}

/** A cause, and on the next line the way out. */
export function withAdvice(cause: string, advice: Advice | undefined): string {
  return advice ? `${cause}\n${describeAdvice(advice)}` : cause;
}
