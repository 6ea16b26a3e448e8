import { quote } from './input.ts';

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

/** Whether a program was given its one option. Any other argument ends it with a usage error. */
export function hasOption(option: string, given: readonly string[] = process.argv.slice(2)): boolean {
  const unknown = given.find((argument) => argument !== option);
  if (unknown !== undefined) refuse(`unknown argument ${quote(unknown)}: the only option is ${option}`);
  return given.length > 0;
}

/** Ends a generator with a usage error when the problem has no input of that SIZE. */
export function requireSize(size: number, min: number, max: number): void {
  if (size < min || size > max) refuse(`SIZE must be from ${min} to ${max}, not ${size}`);
}

/** Whether a validator was called for a set that has the small limits. */
export function isSmallSet(): boolean {
  return process.argv[2] === 'sample' || process.argv[2] === 'small';
}
