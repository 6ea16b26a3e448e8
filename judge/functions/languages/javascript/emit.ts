import { assetPath } from '../../../assets.ts';
import type { NodeClass } from '../../nodes.ts';
import type { Signature } from '../../signature.ts';

/** Bundles of lodash and of the `@datastructures-js` packages, which the site has as globals. */
export const SITE_LIBRARIES = ['kata-lodash', 'site-structures'].map((name) =>
  assetPath(`../dist/${name}.cjs`),
);
const STRUCTURES = 'PriorityQueue MinPriorityQueue MaxPriorityQueue Heap MinHeap MaxHeap Queue Deque Stack';

/** JavaScript and TypeScript call the site's `Node` `_Node`, and older solutions do not. */
const namesOf = ({ name }: NodeClass) => (name === 'Node' ? ['_Node', name] : [name]);

function nodeDefinition(node: NodeClass): string {
  const { name, fields, hasLists } = node;
  const parameters = fields.map((field) => `${field} = ${hasLists ? '[]' : 'null'}`);
  const targets = namesOf(node).map((each) => `globalThis.${each} = `);
  return `${targets.join('')}function ${name}(val = 0, ${parameters}) { Object.assign(this, { val, ${fields} }); };`;
}

/** A script to load before the solution. A library is loaded only if the solution uses it. */
export function javaScriptGlobals(signature: Signature): string {
  const [lodash, structures] = SITE_LIBRARIES.map((path) => `require(${JSON.stringify(path)})`);
  const libraries = [['_', lodash], ...STRUCTURES.split(' ').map((name) => [name, `${structures}.${name}`])];
  return `const supply = (name, value) => Object.defineProperty(globalThis, name, { value, writable: true })[name];
const lazily = (name, load) => Object.defineProperty(globalThis, name,
  { configurable: true, get: () => supply(name, load()), set: (value) => supply(name, value) });
${signature.isOnSite ? libraries.map(([name, load]) => `lazily('${name}', () => ${load});`).join('\n') : ''}
${signature.nodes.flatMap((node) => (node.isSupplied ? nodeDefinition(node) : [])).join('\n')}
`;
}

/** A pasted function exports nothing, so the driver is started from the solution's own scope. */
export function emitJavaScript(code: string, signature: Signature): string {
  const firstDefined = (names: string[]) =>
    names.reduceRight((rest, name) => `typeof ${name} === 'function' ? ${name} : ${rest}`, 'undefined');
  const [{ owner = null, name = '' } = {}] = signature.methods;
  const scope = `{
    target: ${firstDefined([owner ?? name])},
    decoder: ${firstDefined(signature.roundTrip && !owner ? [signature.roundTrip.decoder] : [])},
    classes: [${signature.nodes.map((node) => firstDefined(namesOf(node)))}],
    exported: typeof module === 'object' ? module.exports : {},
  }`;
  const driver = JSON.stringify(assetPath('functions/languages/javascript/driver.ts'));
  return `${code}\n;require(${driver}).main(${JSON.stringify(signature)}, ${scope});`;
}
