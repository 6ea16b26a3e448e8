import { UnavailableError } from '../model/errors.ts';
import type { FunctionDriver } from '../model/program.ts';
import { arrangementFor, chooseFunction, membersOf } from './choose.ts';
import { type NodeClass, nodeClass, shapeOfNode } from './nodes.ts';
import { regionOf, submittedText } from './region.ts';
import { codecOf } from './round-trip.ts';
import {
  bareSignature,
  type Declaration,
  isSameName,
  type Method,
  type Outline,
  type Signature,
} from './signature.ts';
import { type Type, typeOf } from './types.ts';

// From what a source declares and what its problem asks to the one Signature that every driver works from.

interface Facts {
  outline: Outline;
  driver: FunctionDriver;
  /** The submitted part of the source. */
  code: string;
  isTyped: boolean;
}

const VOID = typeOf('void');

/** Away from the site, a script's own kind of node is only a way to describe JSON. */
function statedType(spelling: string, { outline, driver, isTyped }: Facts): Type {
  const type = typeOf(spelling, outline.aliases);
  const isOwn = type.base === 'Node' || outline.defines.includes(type.base);
  return isOwn && !isTyped && !driver.site ? { ...type, base: 'json' } : type;
}

function methodOf(declared: Declaration, facts: Facts): Method {
  const { site } = facts.driver;
  const { name, owner, kind, parameters, returns, returnsNothing, line } = declared;
  const givesNothing = returnsNothing || site?.voidMethods?.some((other) => isSameName(other, name));
  const isVoid = kind === 'constructor' || (site && returns === '' && givesNothing);
  return {
    name,
    owner,
    kind,
    line,
    parameters: parameters.map((it) => ({ ...it, type: statedType(it.type, facts) })),
    returns: isVoid ? VOID : statedType(returns, facts),
  };
}

const typesOf = ({ parameters, returns }: Method) => [...parameters.map(({ type }) => type), returns];

/** A type in the method that no example can give or show. */
function foreignType(method: Method, { driver, isTyped }: Facts): Type | undefined {
  const types = typesOf(method);
  if (isTyped) return types.find(({ base }) => base === 'unknown' || base === 'json');
  return driver.site && types.find(({ base }) => base === 'unknown');
}

function demandKnownTypes(method: Method, facts: Facts): void {
  const foreign = foreignType(method, facts);
  if (!foreign) return;
  throw new UnavailableError(
    `${method.name} uses the type ${foreign.spelling}, which the judge cannot make or show. It knows numbers, booleans, characters, strings, lists of them, ListNode, TreeNode and Node.`,
  );
}

/** Where a script states no types, the site's own names `head` and `root` say what a list of values stands for. */
function withNodesByName(method: Method, names: string[], { driver: { site }, code }: Facts): Method {
  if (!site || method.parameters.some(({ type }) => type.spelling !== '')) return method;
  const typeCalled = (name: string) => {
    if (/^root\d?$/.test(name)) return /\.children\b/.test(code) ? 'Node' : 'TreeNode';
    if (/^head\d?$/.test(name)) return /\.random\b/.test(code) ? 'Node' : 'ListNode';
    return '';
  };
  const types = names.map(typeCalled);
  const readsNodes = site.hasNodes && /\.(val|next|left|right)\b(?!\s*\()/.test(code);
  const mayBeNode = (name: string) =>
    /^([pq]|l\d|target)$|root|node|list|tree/i.test(name) && !typeCalled(name);
  if (readsNodes && names.some(mayBeNode)) {
    throw new UnavailableError(
      `${method.name} states no types, so the judge cannot tell which of its arguments are nodes. Put back the types, or the comment with them, that the site's editor gives.`,
    );
  }
  const parameters = method.parameters.map((it, at) => ({ ...it, type: typeOf(types[at] ?? '') }));
  return { ...method, parameters };
}

const namesIn = ({ parameters }: Pick<Declaration, 'parameters'>) => parameters.map(({ name }) => name);

function nodeClassesOf(methods: Method[], { outline, code, driver }: Facts): NodeClass[] {
  const types = methods.flatMap(typesOf);
  const isPassed = (name: string) => types.some(({ base }) => base === name);
  const isSupplied = (name: string) => !outline.defines.some((own) => own.replace(/^_/, '') === name);
  const classes = [nodeClass('ListNode', 'list', true), nodeClass('TreeNode', 'tree', true)]
    .map((it) => ({ ...it, isSupplied: isSupplied(it.name) }))
    .filter(({ name, isSupplied }) => isPassed(name) || (driver.site && isSupplied && code.includes(name)));
  if (!isPassed('Node')) return classes;
  const shape = shapeOfNode(code);
  if (shape) return [...classes, nodeClass('Node', shape, isSupplied('Node'))];
  throw new UnavailableError(
    "The judge cannot tell what this problem's Node is. It knows those with children, with neighbors, with next and random, and with left, right and next, from the site's comment that defines them.",
  );
}

type Calls = Pick<Signature, 'methods' | 'arrangement' | 'result' | 'roundTrip'>;

function designCalls(members: Declaration[], facts: Facts): Calls {
  const all = members.map((member) =>
    withNodesByName(methodOf(member, facts), member.kind === 'constructor' ? namesIn(member) : [], facts),
  );
  const methods = all.filter((method) => !foreignType(method, facts));
  const isConstructor = ({ kind }: Method) => kind === 'constructor';
  if (!methods.some(isConstructor)) for (const it of all.filter(isConstructor)) demandKnownTypes(it, facts);
  // No design passes the site's `Node`, so one here is a helper's own.
  const isHelper = (method: Method) => typesOf(method).some(({ base }) => base === 'Node');
  return { methods: methods.filter((it) => !isHelper(it)), arrangement: 'design', result: 'returned' };
}

function functionCalls(declared: Declaration, facts: Facts): Calls {
  const { site } = facts.driver;
  const arrangement = (site && arrangementFor(declared, site)) ?? 'plain';
  const parameters = declared.parameters
    .filter(({ isOptional }, at) => !isOptional || (site ? at < site.count : !facts.isTyped))
    .map((it) => (arrangement === 'plain' ? it : { ...it, type: it.type || 'ListNode' }));
  const method = withNodesByName(
    methodOf({ ...declared, parameters }, facts),
    site?.names ?? namesIn(declared),
    facts,
  );
  demandKnownTypes(method, facts);
  const { base, spelling } = method.returns;
  const changesArgument = base === 'void' || (spelling === '' && site?.result === 'argument');
  const result = site?.result === 'prefix' ? 'prefix' : changesArgument ? 'argument' : 'returned';
  if (result !== 'returned' && parameters.length === 0)
    throw new UnavailableError(`${method.name} takes nothing and returns nothing, so there is no result.`);
  return { methods: [method], arrangement, result };
}

function codecCalls(facts: Facts): Calls | undefined {
  const { functionName, site } = facts.driver;
  const codec = site && functionName === undefined && codecOf(facts.outline, site);
  if (!codec) return undefined;
  const methods = functionCalls(codec.encoder, facts).methods.map((it) => ({
    ...it,
    returns: it.parameters[0]?.type ?? it.returns,
  }));
  return { methods, arrangement: 'plain', result: 'returned', roundTrip: codec.roundTrip };
}

function callsOf(facts: Facts): Calls {
  const { outline, driver, isTyped } = facts;
  const { functionName: name = '', site } = driver;
  const isDesign = site?.voidMethods !== undefined;
  const declared = isDesign ? undefined : chooseFunction(outline, driver);
  if (declared) return functionCalls(declared, facts);
  const members = (isDesign || !site) && membersOf(outline, name);
  if (members) return designCalls(members, facts);
  if (isTyped || site)
    throw new UnavailableError(`It defines no ${isDesign ? 'class' : 'function'} ${name}.`);
  // A script may still make, import or export the function as it runs.
  return bareSignature(name);
}

/** Throws an UnavailableError, with the reason, for a source that cannot be driven. */
export function settleSignature(
  outline: Outline,
  driver: FunctionDriver,
  text: string,
  isTyped: boolean,
): Signature {
  const facts = { outline, driver, code: submittedText(text), isTyped };
  const calls = codecCalls(facts) ?? callsOf(facts);
  const nodes = nodeClassesOf(calls.methods, facts);
  return { ...calls, nodes, isTyped, isOnSite: driver.site !== undefined, region: regionOf(text) };
}
