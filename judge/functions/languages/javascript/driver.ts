import { openSync, readFileSync, writeSync } from 'node:fs';
import { parseExactJson } from '../../../model/exact-json.ts';
import type { NodeClass } from '../../nodes.ts';
import type { Method, RoundTrip, Signature } from '../../signature.ts';

// Bundled with a solution: `program [RESULTS_FILE]`. functions/wire.ts and results.ts describe what it reads and writes.

type Node = Record<string, unknown>;
type Callable = ((...args: unknown[]) => unknown) & (new (...args: unknown[]) => Node);
type Row = [val: unknown, ...links: number[][]];

interface Scope {
  /** The function, or the class of the methods. */
  target: unknown;
  decoder?: Callable;
  classes: Callable[];
  exported: Record<string, unknown>;
}

function makeTable(rows: Row[], { fields, hasLists }: NodeClass, NodeOfClass: Callable): Node[] {
  const nodes = rows.map(([val]) => new NodeOfClass(val));
  for (const [place, [, ...links]] of rows.entries()) {
    for (const [at, field] of fields.entries()) {
      const linked = links[at]?.map((next) => nodes[next]) ?? [];
      (nodes[place] as Node)[field] = hasLists ? linked : (linked[0] ?? null);
    }
  }
  return nodes;
}

function withNodes(value: unknown, tables: Node[][]): unknown {
  if (Array.isArray(value)) return value.map((item) => withNodes(item, tables));
  const [table = -1, place = -1] = (value as { $node?: number[] } | null)?.$node ?? [];
  return tables[table]?.[place] ?? value;
}

function rowsFrom(root: Node, { fields }: NodeClass, table: Node[] = []): unknown[] {
  const given = new Map(table.map((node, place) => [node, place]));
  const places = new Map([[root, 0]]);
  const placeOf = (node: Node) => places.get(node) ?? places.set(node, places.size).size - 1;
  return Array.from(places.keys(), (node) => [
    given.get(node) ?? -1,
    node.val,
    ...fields.map((field) => ([node[field] ?? []].flat() as Node[]).filter(Boolean).map(placeOf)),
  ]);
}

/** JSON would turn these into null, which an answer may really be. */
function spellOut(value: unknown): unknown {
  if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`the result holds ${value}`);
  if (typeof value === 'bigint') return `\0${value}\0`;
  // Its usual form ends in zeros that are not its digits, and would be read as that integer.
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER)
    return `\0${value.toExponential()}\0`;
  if (value instanceof Set || value instanceof Map)
    throw new Error(`the result holds a ${value.constructor.name}`);
  return ArrayBuffer.isView(value) ? Array.from(value as Uint8Array) : value;
}

function toJson(value: unknown, classes: NodeClass[], tables: Node[][]): string {
  const json = JSON.stringify(value, (_key, inner) => {
    const isNode = typeof inner === 'object' && inner !== null && 'val' in inner;
    const $table = isNode
      ? classes.findLastIndex(({ fields }) => fields.some((field) => field in inner))
      : -1;
    const nodeClass = classes[$table];
    return nodeClass ? { $table, $rows: rowsFrom(inner, nodeClass, tables[$table]) } : spellOut(inner);
  });
  return json?.replace(/"\\u0000(-?[\d.e+]+)\\u0000"/g, '$1') ?? '! returned undefined';
}

/** An argument that a double would round is a BigInt. */
function exactly(digits: string): number | bigint {
  const nearest = Number(digits);
  return Number.isFinite(nearest) && BigInt(nearest) === BigInt(digits) ? nearest : BigInt(digits);
}

function findTarget({ name }: Method, { target, exported }: Scope): Callable {
  const found = [target, exported[name], exported.default, exported].find((it) => typeof it === 'function');
  if (found) return found as Callable;
  console.error(`The solution defines no function ${name}.`);
  process.exit(1);
}

function failure(error: unknown): string {
  return `! ${String(error).replace(/\s+/g, ' ')}`;
}

/** Gives `report` the milliseconds and the fields of each call. */
export async function drive(
  signature: Signature,
  scope: Scope,
  calls: string[],
  report: (fields: unknown[]) => void,
): Promise<void> {
  const { methods, nodes, arrangement, result, roundTrip, isOnSite } = signature;
  const Target = findTarget(methods[0] as Method, scope);
  let object: Node = {};
  const call = ({ kind, name }: Method, args: unknown[]): unknown => {
    if (kind === 'function') return Target(...args);
    if (kind === 'constructor') object = new Target(...args);
    else if (kind === 'method' && arrangement !== 'design') object = new Target();
    const holder = kind === 'static' ? Target : object;
    return kind === 'constructor' ? null : Reflect.apply(Reflect.get(holder, name) as Callable, holder, args);
  };
  const decode = (text: unknown, method: Method, { decoder, sharesObject }: RoundTrip): unknown => {
    if (scope.decoder) return scope.decoder(text);
    const isShared = sharesObject && method.kind === 'method';
    return isShared ? (object[decoder] as Callable)(text) : call({ ...method, name: decoder }, [text]);
  };
  for (const line of calls) {
    // The site's numbers are all doubles.
    const [place, rows, values] = parseExactJson(line, isOnSite ? Number : exactly) as [
      number,
      Row[][],
      unknown[],
    ];
    const tables = nodes.map((it, at) => makeTable(rows[at] ?? [], it, scope.classes[at] as Callable));
    const args = nodes.length > 0 ? (withNodes(values, tables) as unknown[]) : values;
    const method = methods[place] as Method;
    const startedAt = performance.now();
    let endedAt: number | undefined;
    let fields: string[];
    try {
      let value = await call(method, args);
      if (roundTrip && value instanceof Object && value === args[0])
        throw new TypeError(`${method.name} returns its argument, and no string`);
      if (roundTrip) value = decode(value, method, roundTrip);
      endedAt = performance.now();
      const isUnused = method.returns.base === 'void' || result === 'argument';
      const returned = isUnused ? null : arrangement === 'design' ? (value ?? null) : value;
      fields = [returned, ...(result === 'returned' ? [] : [args[0]])].map((it) => toJson(it, nodes, tables));
    } catch (error) {
      if (isOnSite && endedAt === undefined) {
        console.error(
          error instanceof Error
            ? error.stack?.replace(/\n +at (Object\.)?(call|decode|drive) [\s\S]*/, '')
            : error,
        );
        process.exit(1);
      }
      fields = [failure(error)];
    }
    report([(endedAt ?? performance.now()) - startedAt, ...fields]);
  }
}

export function inputLines(): string[] {
  return readFileSync(0, 'utf8')
    .split('\n')
    .filter((line) => line.trim());
}

export function main(signature: Signature, scope: Scope): Promise<void> {
  const results = process.argv[2] === undefined ? 1 : openSync(process.argv[2], 'w');
  return drive(signature, scope, inputLines(), (fields) => writeSync(results, `${fields.join('\t')}\n`));
}
