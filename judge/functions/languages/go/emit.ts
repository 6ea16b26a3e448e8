import { assetPath } from '../../../assets.ts';
import { readText } from '../../../files/text.ts';
import type { NodeClass } from '../../nodes.ts';
import type { Method, RoundTrip, Signature } from '../../signature.ts';
import type { GoOutline } from './outline.ts';

const GODS = 'github.com/emirpasic/gods';

/** What the site imports unasked, each with a value of its own: a local variable may hide every other use of it. */
const PACKAGES = [
  ...`bufio.NewReader bytes.Equal cmp.Less[int] container/heap.Init container/list.New container/ring.New errors.New
    fmt.Sprint index/suffixarray.New maps.Clone[map[int]int] math.Abs math/big.NewInt math/bits.Len math/cmplx.Abs
    math/rand.Int os.Exit reflect.TypeOf regexp.Compile runtime/debug.Stack slices.Clone[[]int] sort.Ints strconv.Itoa
    strings.Join sync.NewCond time.Now unicode.IsDigit unicode/utf8.Valid`.split(/\s+/),
  ...`trees/redblacktree.NewWith trees/binaryheap.NewWith trees/avltree.NewWith maps/treemap.NewWith sets/treeset.NewWith
    lists/doublylinkedlist.New lists/arraylist.New sets/hashset.New stacks/arraystack.New queues/priorityqueue.NewWith queues/arrayqueue.New
    utils.IntComparator`
    .split(/\s+/)
    .map((member) => `${GODS}/${member}`),
].map((member) => {
  const dot = member.lastIndexOf('.');
  const name = member.slice(member.lastIndexOf('/') + 1, dot);
  return { path: member.slice(0, dot), name, value: name + member.slice(dot) };
});

/** `min` and `max` are built in from Go 1.21 on. */
export const MIN_AND_MAX = Object.entries({ min: '<', max: '>' }).map(([name, sign]) => ({
  name,
  text: `func ${name}[T ~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~float32 | ~float64 | ~string](best T, rest ...T) T {
	for _, value := range rest { if value ${sign} best { best = value } }
	return best
}`,
}));

/** The solution as a file of its own, whose errors name `path`. */
export function goSolution({ code, qualifiers }: GoOutline, path: string): string {
  const used = PACKAGES.filter(({ name }) => qualifiers.includes(name));
  // Only version 2 of gods takes type arguments.
  const generic = used.filter(
    ({ name, path }) => path.startsWith(GODS) && new RegExp(`\\b${name}\\.[A-Z]\\w*\\[`).test(code),
  );
  const plain = used.filter((it) => !generic.includes(it));
  const paths = [...plain.map(({ path }) => path), ...generic.map(({ path }) => path.replace(GODS, '$&/v2'))];
  return `package main
${paths.map((path) => `import "${path}"`).join('\n')}
//line ${path}:1:1
${code}
${plain.map(({ value }) => `var _ = ${value}`).join('\n')}
`;
}

const exported = (field: string) => field.charAt(0).toUpperCase() + field.slice(1);

function nodeDefinition({ name, fields, hasLists }: NodeClass): string {
  const links = fields.map((field) => `${exported(field)} ${hasLists ? '[]' : ''}*${name}`);
  return `type ${name} struct { Val int; ${links.join('; ')} }`;
}

function roundTripOf({ owner, name, returns }: Method, trip: RoundTrip): string {
  const made = trip.hasConstructor ? 'Constructor()' : `new(${owner})`;
  const body = owner
    ? `codec := ${made}; text := codec.${name}(value); ${trip.sharesObject ? '' : `codec = ${made};`} return codec.${trip.decoder}(text)`
    : `return ${trip.decoder}(${name}(value))`;
  return `func(value ${returns.spelling}) ${returns.spelling} { ${body} }`;
}

function calleeOf(method: Method, { roundTrip }: Signature): string {
  const { kind, owner, name } = method;
  if (roundTrip) return `{${roundTripOf(method, roundTrip)}, "function"}`;
  return kind === 'method' ? `{(*${owner}).${name}, "method"}` : `{${name}, "${kind}"}`;
}

export function goDriver(nodes: NodeClass[], signature?: Signature): string {
  const classes = nodes.map(
    ({ name, fields }) => `{&${name}{}, []string{${fields.map((it) => `"${exported(it)}"`)}}}`,
  );
  return `${readText(assetPath('functions/languages/go/driver.go'))}
${nodes.flatMap((node) => (node.isSupplied ? nodeDefinition(node) : [])).join('\n')}
func main() {
	judgeRun([]judgeCallee{${signature?.methods.map((it) => calleeOf(it, signature)) ?? ''}}, []judgeClass{${classes}}, ${signature?.result !== 'returned'})
}
`;
}
