import { assetPath } from '../../../assets.ts';
import { readText } from '../../../files/text.ts';
import type { NodeClass } from '../../nodes.ts';
import type { Method, Signature } from '../../signature.ts';

function nodeDefinition({ name, fields, hasLists }: NodeClass): string {
  const type = hasLists ? `std::vector<${name}*>` : `${name}*`;
  const members = fields.map((field) => `${type} ${field};`).join(' ');
  const parameters = fields.map((field) => `, ${type} ${field} = {}`).join('');
  const setters = fields.map((field) => `, ${field}(${field})`).join('');
  return `struct ${name} { int val; ${members} ${name}(int val = 0${parameters}) : val(val)${setters} {} };`;
}

function linkVisitor({ name, fields }: NodeClass): string {
  const visits = fields.map((field) => `visit_(node_->${field});`).join(' ');
  return `namespace judge { template <class Visit_> void eachLink(${name}* node_, Visit_& visit_) { ${visits} } }`;
}

// Its own names end in an underscore, since a solution's macros apply here.
function callOf(
  { name, owner, kind, parameters, returns }: Method,
  { arrangement, result, roundTrip }: Signature,
): string {
  const args = parameters.map((_, at) => `arg${at}_`);
  const scope = kind === 'method' ? 'object_->' : `${owner ?? ''}::`;
  const first = kind === 'constructor' ? `object_ = new ${owner}(${args})` : `${scope}${name}(${args})`;
  const renewal = kind === 'method' && !roundTrip?.sharesObject ? `object_ = new ${owner}();` : '';
  const call = roundTrip
    ? `[&] { auto text_ = ${first}; ${renewal} return ${scope}${roundTrip.decoder}(text_); }()`
    : first;
  const isVoid = returns.base === 'void';
  return [
    ...parameters.map(
      ({ type }, at) => `std::decay<${type.spelling}>::type ${args[at]}; judge::read(${args[at]});`,
    ),
    kind === 'method' && arrangement !== 'design' ? `object_ = new ${owner}();` : '',
    `judge::start(); ${isVoid ? '' : 'const auto& result_ = '}${call}; judge::stop();`,
    isVoid ? 'judge::put("\\tnull");' : 'judge::writeField(result_);',
    result === 'returned' ? '' : 'judge::writeField(arg0_);',
  ].join('\n');
}

/** A whole program around the solution at `path`. Without a signature it only shows the solution's errors. */
export function emitCpp(code: string, path: string, nodes: NodeClass[], signature?: Signature): string {
  const owner = signature?.methods.find(({ kind }) => kind === 'method' || kind === 'constructor')?.owner;
  const calls = signature?.methods.map(
    (method, at) => `if (method_ == ${at}) {\n${callOf(method, signature)}\n}`,
  );
  return `#include <bits/stdc++.h>
${readText(assetPath('functions/languages/cpp/driver.hpp'))}
using namespace std;
${nodes.flatMap((node) => (node.isSupplied ? nodeDefinition(node) : [])).join('\n')}
#line 1 ${JSON.stringify(path)}
${code}
#line 1 "the judge's driver"
${nodes.map(linkVisitor).join('\n')}
signed main(signed count_, char** words_) {
judge::open(count_, words_);
${owner ? `${owner}* object_ = nullptr;` : ''}
for (auto left_ = judge::number(); left_ > 0; left_--) {
auto method_ = judge::number();
${nodes.map(({ name }, at) => `judge::readTable<${name}>(${at});`).join('\n')}
${calls?.join('\n') ?? '(void) method_;'}
judge::endCall();
}
}
`;
}
