import { readMemo, writeMemo } from '../files/memos.ts';

export const ABILITIES = ['cpu', 'memory', 'children'] as const;

/** Which of a supervisor's abilities passed the self-test on this machine. */
export type Trust = Record<(typeof ABILITIES)[number], boolean>;

export type Findings = Record<keyof Trust, { holds: boolean; detail: string }>;

/** What it means to do without each. */
export const LOSSES = {
  cpu: 'time is wall time',
  memory: 'memory is neither measured nor limited',
  children: 'a child process may outlive its run',
};

export const FULL_TRUST: Trust = { cpu: true, memory: true, children: true };

export function trustOf({ cpu, memory, children }: Findings): Trust {
  return { cpu: cpu.holds, memory: memory.holds, children: children.holds };
}

const questionAbout = (supervisor: string) => `what the self-test found of ${supervisor}`;

export function rememberTrust(supervisor: string, trust: Trust): void {
  writeMemo(questionAbout(supervisor), JSON.stringify(trust));
}

/** Undefined if it has yet to be tested. Linux is trusted until `judge doctor` finds otherwise. */
export function knownTrust(supervisor: string): Trust | undefined {
  const memo = readMemo(questionAbout(supervisor));
  if (memo !== undefined) return JSON.parse(memo);
  return process.platform === 'linux' ? FULL_TRUST : undefined;
}
