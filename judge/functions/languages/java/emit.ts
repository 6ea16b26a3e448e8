import type { NodeClass } from '../../nodes.ts';
import type { Method, RoundTrip, Signature } from '../../signature.ts';

export const MAIN_CLASS = 'JudgeMain';

const PACKAGES = 'util util.function util.stream util.regex util.concurrent util.concurrent.atomic math io';

/** The site's imports, for the start of the solution's first line. */
export function javaImports(withPair: boolean): string {
  const packages = [
    ...PACKAGES.split(' ').map((name) => `java.${name}`),
    ...(withPair ? ['javafx.util'] : []),
  ];
  return packages.map((name) => `import ${name}.*;`).join(' ');
}

function nodeDefinition({ name, fields, hasLists }: NodeClass): string {
  const type = hasLists ? `java.util.List<${name}>` : name;
  const members = [['int', 'val'], ...fields.map((field) => [type, field])];
  const declared = members.map(
    ([type, field], at) =>
      `public ${type} ${field}${at > 0 && hasLists ? ' = new java.util.ArrayList<>()' : ''};`,
  );
  const constructors = Array.from({ length: members.length + 1 }, (_, count) => {
    const taken = members.slice(0, count);
    const setters = taken.map(([, field]) => `this.${field} = ${field};`).join(' ');
    return `${name}(${taken.map((member) => member.join(' '))}) { ${setters} }`;
  });
  return `class ${name} { ${[...declared, ...constructors].join(' ')} }`;
}

function roundTripOf({ owner, name, returns }: Method, { decoder, sharesObject }: RoundTrip): string {
  const second = sharesObject ? 'codec' : `new ${owner}()`;
  return `static ${returns.spelling} roundTrip(${returns.spelling} value) throws Exception {
    ${owner} codec = new ${owner}(); String text = codec.${name}(value); return ${second}.${decoder}(text); }`;
}

/** The class that tells Driver.java what to call, and the classes of nodes that the solution lacks. */
export function emitJava(nodes: NodeClass[], signature?: Signature): string {
  const { methods = [], arrangement, result = 'returned', roundTrip } = signature ?? {};
  const called = roundTrip ? methods.map((it) => ({ ...it, owner: MAIN_CLASS, name: 'roundTrip' })) : methods;
  const steps = [
    ...nodes.map(({ name, fields }) => `.nodes(${name}.class, ${fields.map((field) => `"${field}"`)})`),
    ...called.map(
      ({ owner, kind, name, parameters }) =>
        `.call(${owner}.class, ${kind === 'constructor' ? null : `"${name}"`}, ${parameters.length})`,
    ),
  ];
  return `import java.util.*;
${nodes.flatMap((node) => (node.isSupplied ? nodeDefinition(node) : [])).join('\n')}
public class ${MAIN_CLASS} {
  ${roundTrip ? methods.map((it) => roundTripOf(it, roundTrip)) : ''}
  public static void main(String[] args) throws Exception {
    new jamjudge.Driver()${steps.join('')}.run(args, ${arrangement === 'design'}, ${result !== 'returned'});
  }
}
`;
}
