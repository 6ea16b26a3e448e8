import { join } from 'node:path';
import { readText } from '../files/text.ts';
import type { Program } from '../model/program.ts';
import type { NodeClass } from './nodes.ts';
import { type Type, typeOf } from './types.ts';

/** The file of a build that holds its Signature. */
export const SIGNATURE_FILE = 'signature.json';

interface Callable<Stated> {
  name: string;
  /** The class that it belongs to. */
  owner: string | null;
  kind: 'function' | 'static' | 'method' | 'constructor';
  parameters: { name: string; type: Stated; isOptional?: boolean }[];
  returns: Stated;
  /** Where a debugger is to stop in it. */
  line?: number;
}

/** A function as a language's parser finds it. A type that the source does not state is empty. */
export interface Declaration extends Callable<string> {
  isPrivate?: boolean;
  /** No `return` in it has a value. */
  returnsNothing?: boolean;
  /** The names in its body. */
  mentions: string[];
}

/** What a source declares at its top level and in its classes. */
export interface Outline {
  declarations: Declaration[];
  /** Its classes, and whatever else would clash with a name that the driver supplies. */
  defines: string[];
  aliases?: Map<string, string>;
  hasSyntaxErrors?: boolean;
}

export interface Method extends Callable<Type> {}

/**
 * How a case's values become arguments. `design`: a list of calls and a list of their arguments. The three
 * after it describe linked lists by more values than the function takes.
 */
export type Arrangement = 'plain' | 'design' | 'cycle' | 'intersection' | 'node-in-list';

/** The one method encodes its argument as a string, and the result is what `decoder` makes of that. */
export interface RoundTrip {
  decoder: string;
  /** Otherwise a second object decodes, so that no member can carry the value over. */
  sharesObject: boolean;
  hasConstructor: boolean;
}

/** All that a driver calls, in any language. */
export interface Signature {
  /** One, unless it is a design. A call names its method by its place here. */
  methods: Method[];
  arrangement: Arrangement;
  /** The result: what is returned, the first argument after the call, or as much of that as the returned length says. */
  result: 'returned' | 'argument' | 'prefix';
  roundTrip?: RoundTrip;
  nodes: NodeClass[];
  /** The driver reads numbers in the order that the types give. Without static types it reads JSON. */
  isTyped: boolean;
  /** It runs as on LeetCode: with the site's imports, and an exception ends the run. */
  isOnSite: boolean;
  /** The first and last line of the marked region, if there is one. */
  region: [number, number] | null;
}

/** A script's function of which nothing is known but its name. */
export function bareSignature(name: string): Signature {
  const method: Method = { name, owner: null, kind: 'function', parameters: [], returns: typeOf('') };
  return {
    methods: [method],
    arrangement: 'plain',
    result: 'returned',
    nodes: [],
    isTyped: false,
    isOnSite: false,
    region: null,
  };
}

/** `twoSum`, `two_sum` and `TwoSum` are one name in three languages. `_twoSum` is another. */
export function isSameName(left: string, right: string): boolean {
  const plain = (name: string) => name.replace(/(?<=[^_])_/g, '').toLowerCase();
  return plain(left) === plain(right);
}

/** Of a program that was built with a function driver. */
export function signatureOf({ values }: Program): Signature {
  return JSON.parse(readText(join(values?.out ?? '', SIGNATURE_FILE)));
}
