import { assetPath } from '../../../assets.ts';
import { readText } from '../../../files/text.ts';
import type { NodeClass } from '../../nodes.ts';
import type { Method, Outline, RoundTrip, Signature } from '../../signature.ts';

const BORROW = /^&\s*(mut\b)?/;

function nodeDefinition({ name, fields }: NodeClass): string {
  const isList = name === 'ListNode';
  const link = isList ? `Box<${name}>` : `std::rc::Rc<std::cell::RefCell<${name}>>`;
  return `#[derive(Debug, PartialEq, Eq${isList ? ', Clone' : ''})]
pub struct ${name} { pub val: i32, ${fields.map((field) => `pub ${field}: Option<${link}>`)} }
impl ${name} { pub fn new(val: i32) -> Self { ${name} { val, ${fields.map((field) => `${field}: None`)} } } }`;
}

function roundTripOf({ name, owner, kind }: Method, { decoder, sharesObject }: RoundTrip, args: string[]) {
  const path = `super::${owner ? `${owner}::` : ''}`;
  if (kind !== 'method') return `${path}${decoder}(${path}${name}(${args}))`;
  const second = sharesObject ? 'codec' : `${path}new()`;
  return `{ let mut codec = ${path}new(); let text = codec.${name}(${args}); ${second}.${decoder}(text) }`;
}

function callOf(method: Method, { result, roundTrip }: Signature): string {
  const { name, owner, kind, parameters, returns } = method;
  const args = parameters.map(({ type }, at) => {
    const borrow = BORROW.exec(type.spelling)?.[0];
    if (borrow) return `${borrow} arg${at}`;
    // A tree that is passed by value is still shared with its copy.
    return at === 0 && result !== 'returned' ? 'arg0.clone()' : `arg${at}`;
  });
  const target =
    kind === 'method' ? `object.as_mut().unwrap().${name}` : `super::${owner ? `${owner}::` : ''}${name}`;
  const plain = kind === 'constructor' ? `object = Some(${target}(${args}))` : `${target}(${args})`;
  const call = roundTrip ? roundTripOf(method, roundTrip, args) : plain;
  return [
    ...parameters.map(
      ({ type }, at) => `let mut arg${at}: ${type.spelling.replace(BORROW, '')} = wire.read();`,
    ),
    `let started_at = std::time::Instant::now(); let result = ${call}; wire.stop(started_at);`,
    `wire.field(&${returns.base === 'void' ? '()' : 'result'});`,
    result === 'returned' ? '' : 'wire.field(&arg0);',
  ].join('\n');
}

/** The solution, at its own lines, and then the rest of a program. */
export function emitRust(
  { code, defines }: Outline & { code: string },
  nodes: NodeClass[],
  signature?: Signature,
) {
  const owner = signature?.methods.find(({ kind }) => kind === 'constructor')?.owner;
  const calls = signature?.methods.map((method, at) => `${at} => {\n${callOf(method, signature)}\n}`) ?? [];
  return `${code}
${defines.includes('Solution') ? '' : 'pub struct Solution;'}
${nodes.flatMap((node) => (node.isSupplied ? nodeDefinition(node) : [])).join('\n')}
#[allow(warnings)]
mod judge_driver {
use super::*;
${readText(assetPath('functions/languages/rust/driver.rs'))}
${nodes.map(({ shape }, at) => `${shape}_value!(${at});`).join('\n')}
pub fn run() {
let mut wire = Wire::open();
${owner ? `let mut object: Option<super::${owner}> = None;` : ''}
for _ in 0..wire.read::<usize>() {
let method: usize = wire.read();
wire.read_tables(&[${nodes.map(({ fields }) => fields.length)}]);
match method {
${calls.join('\n')}
_ => {}
}
wire.end_call();
}
}
}
fn main() { judge_driver::run() }
`;
}
