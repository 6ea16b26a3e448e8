import { UnavailableError } from '../model/errors.ts';
import type { FunctionDriver } from '../model/program.ts';
import { counted } from '../model/wording.ts';
import { type Arrangement, type Declaration, isSameName, type Outline } from './signature.ts';
import { typeOf } from './types.ts';

// Which of a source's functions the problem means. Where the facts leave two, neither is called.

export type Site = NonNullable<FunctionDriver['site']>;

const CALLS_THE_SOLUTION = /^(main|init|test)/i;

const LINKED_LISTS: { arrangement: Arrangement; names: string; lists: number; isVoid: boolean }[] = [
  { arrangement: 'cycle', names: 'head pos', lists: 1, isVoid: false },
  { arrangement: 'node-in-list', names: 'head node', lists: 1, isVoid: true },
  { arrangement: 'intersection', names: 'intersectVal listA listB skipA skipB', lists: 2, isVoid: false },
];

/** How the examples' values become this function's arguments, if they can. */
export function arrangementFor({ parameters, returns }: Declaration, site: Site): Arrangement | undefined {
  const required = parameters.filter(({ isOptional }) => !isOptional).length;
  if (site.count >= required && site.count <= parameters.length) return 'plain';
  return LINKED_LISTS.find(({ names, lists, isVoid }) => {
    if (parameters.length !== lists) return false;
    if (site.names) return site.names.join(' ') === names;
    const takesLists = parameters.every(({ type }) => typeOf(type).base === 'ListNode');
    return (
      takesLists && site.count === names.split(' ').length && isVoid === (typeOf(returns).base === 'void')
    );
  })?.arrangement;
}

/** Those that no other one calls. */
export function entryPoints(functions: Declaration[]): Declaration[] {
  return functions.filter(({ name }) =>
    functions.every(
      (other) => other.name === name || CALLS_THE_SOLUTION.test(other.name) || !other.mentions.includes(name),
    ),
  );
}

function mismatch({ name, parameters }: Declaration, { names, count }: Site): UnavailableError {
  const given = names?.join(', ') ?? counted(count, 'value');
  const taken = parameters.map((parameter) => parameter.name).join(', ') || 'nothing';
  return new UnavailableError(
    `The examples give ${given}, but ${name} takes ${taken}. If that is the site's signature, it prepares the call in code of its own, such as a hidden API.`,
  );
}

function forExamples(functions: Declaration[], site: Site): Declaration {
  const hasTheirNames = ({ parameters }: Declaration) =>
    site.names?.every((name, at) => isSameName(name, parameters[at]?.name ?? '')) ?? false;
  const fitting = functions.filter((it) => !it.isPrivate && arrangementFor(it, site));
  const entries = entryPoints(functions).filter(({ isPrivate }) => !isPrivate);
  const uncalled = fitting.filter((it) => entries.length === 0 || entries.includes(it));
  const named = (uncalled.length > 0 ? uncalled : fitting).filter(hasTheirNames);
  const [only, ...others] = named.length > 0 ? named : uncalled;
  if (only && others.length === 0) return only;
  if (only) {
    const names = [only, ...others].map(({ name }) => name);
    throw new UnavailableError(`Each of ${names.join(', ')} could be the solution.`, {
      kind: 'name-function',
    });
  }
  if (entries[0]) throw mismatch(entries[0], site);
  throw new UnavailableError('It has no class Solution with a public method, and no function to call.');
}

/** The one function to call. Undefined if a name was given and the source declares no such function. */
export function chooseFunction({ declarations }: Outline, { functionName, site }: FunctionDriver) {
  const functions = declarations.filter(({ kind, name }) => kind !== 'constructor' && name !== 'main');
  const ownedBy = (owner: string | null) => functions.filter((it) => it.owner === owner);
  if (functionName === undefined) {
    const methods = ownedBy('Solution');
    return site && forExamples(methods.length > 0 ? methods : ownedBy(null), site);
  }
  const statics = functions.filter(({ kind }) => kind === 'static');
  for (const group of [ownedBy(null), ownedBy('Solution'), statics]) {
    const exact = group.filter(({ name }) => name === functionName);
    const named = exact.length > 0 ? exact : group.filter(({ name }) => isSameName(name, functionName));
    if (named.length === 0) continue;
    // Where a name is defined twice, a script keeps the later one.
    return site ? forExamples(named, site) : (named.findLast((it) => !it.isPrivate) ?? named[0]);
  }
  return undefined;
}

/** The constructors and public methods of a design's class. Undefined if the source has no such class. */
export function membersOf({ declarations }: Outline, className: string): Declaration[] | undefined {
  const members = declarations.filter(({ owner }) => owner !== null && isSameName(owner, className));
  const [first] = members;
  if (!first) return undefined;
  const implicit: Declaration = {
    ...first,
    kind: 'constructor',
    parameters: [],
    returns: '',
    isPrivate: false,
    line: undefined,
  };
  const all = members.some(({ kind }) => kind === 'constructor') ? members : [implicit, ...members];
  return all.filter(({ isPrivate }) => !isPrivate);
}
