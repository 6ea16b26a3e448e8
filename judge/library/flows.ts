import { check as checkFlow } from '../flows/check.ts';
import { getProblems as getFlow } from '../flows/get.ts';
import { run as runFlow } from '../flows/run/run.ts';
import { stress as stressFlow } from '../flows/stress/stress.ts';
import { time as timeFlow } from '../flows/time/time.ts';
import { verify as verifyFlow } from '../flows/verify/verify.ts';
import { watch as watchFlow } from '../flows/watch/watch.ts';
import { rethrowWorded, worded, wordedFlow } from './worded.ts';

export const run = wordedFlow(runFlow);
export const watch = wordedFlow(watchFlow);
export const verify = wordedFlow(verifyFlow);
export const stress = wordedFlow(stressFlow);
export const time = wordedFlow(timeFlow);
export const getProblems = wordedFlow(getFlow);

export function check(...args: Parameters<typeof checkFlow>) {
  return checkFlow(...args).then(worded, rethrowWorded);
}
