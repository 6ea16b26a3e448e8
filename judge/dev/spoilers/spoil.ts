import type { Signature } from '../../functions/signature.ts';
import { cpp, go, java, rust } from './compiled.ts';
import { JAVASCRIPT, PYTHON, RUBY } from './scripts.ts';

// Changes a right solution to give a wrong value: it runs as before, and the last item of its result is then altered.

type Spoiler = (code: string, signature: Signature) => string;

const namesOf = ({ methods, result }: Signature) =>
  methods.filter(({ returns }) => result !== 'returned' || returns.base !== 'void').map(({ name }) => name);

function filled(template: string, signature: Signature): string {
  const { methods, arrangement, result } = signature;
  return template
    .replaceAll('NAMES', JSON.stringify(namesOf(signature)))
    .replaceAll('OWNER', methods[0]?.owner ?? 'Object')
    .replaceAll('IS_DESIGN', arrangement === 'design' ? '1' : '0')
    .replaceAll('CHANGES_ARGUMENT', result === 'argument' ? '1' : '0');
}

const javaScript: Spoiler = (code, signature) => {
  const owner = signature.methods[0]?.owner;
  const targets = namesOf(signature).map((name) => (owner ? `${owner}.prototype.${name}` : name));
  const wrappings = targets.map((target) => `${target} = spoiling(${target});`).join('\n');
  return code.replace(/^const /gm, 'let ') + filled(JAVASCRIPT, signature).replace('WRAPPINGS', wrappings);
};

const SPOILERS: Record<string, Spoiler> = {
  cpp,
  java,
  go,
  rs: rust,
  js: javaScript,
  ts: javaScript,
  py: (code, signature) => code + filled(PYTHON, signature),
  rb: (code, signature) => code + filled(RUBY, signature),
};

/** `signature` is that of the right solution. Undefined for a codec, whose text is no result. */
export function spoilt(code: string, extension: string, signature: Signature): string | undefined {
  return signature.roundTrip ? undefined : SPOILERS[extension]?.(code, signature);
}
