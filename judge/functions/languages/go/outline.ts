import { parser } from '@lezer/go';
import type { Declaration, Outline } from '../../signature.ts';
import { blankedOut, childrenOf, type SyntaxNode, SyntaxTree, withoutMain } from '../syntax-tree.ts';

export interface GoOutline extends Outline {
  /** Without its package clause, and with no `main`. */
  code: string;
  /** The names before a dot that it neither declares at its top level nor imports. */
  qualifiers: string[];
}

/** The grammar ends no statement after these, as it does after a name. */
const CONSTANT = /\b(true|false|nil)\b/g;

function parametersIn(tree: SyntaxTree, list: SyntaxNode | undefined): Declaration['parameters'] {
  return (list?.getChildren('Parameter') ?? []).flatMap((parameter) => {
    const type = tree.textOf(parameter.lastChild);
    const names = parameter.getChildren('DefName').map((name) => tree.textOf(name));
    return (names.length > 0 ? names : ['_']).map((name) => ({ name, type }));
  });
}

function declarationOf(tree: SyntaxTree, node: SyntaxNode): Declaration {
  const lists = node.getChildren('Parameters');
  const [receiver] = node.name === 'MethodDecl' ? parametersIn(tree, lists.shift()) : [];
  const [taken, named] = lists;
  const body = node.getChild('Block');
  const stated = named
    ? parametersIn(tree, named).map(({ type }) => type)
    : [taken?.nextSibling?.name === 'Block' ? 'void' : tree.textOf(taken?.nextSibling)];
  const returns = stated.join(' and ');
  const name = tree.textOf(node.getChild(receiver ? 'FieldName' : 'DefName'));
  const isConstructor = !receiver && name === 'Constructor';
  return {
    name,
    owner: (isConstructor ? returns : receiver?.type)?.replace('*', '') ?? null,
    kind: isConstructor ? 'constructor' : receiver ? 'method' : 'function',
    parameters: parametersIn(tree, taken),
    returns,
    isPrivate: receiver && !/^[A-Z]/.test(name),
    mentions: tree.namesIn(body),
  };
}

export function outlineGo(text: string): GoOutline {
  const tree = new SyntaxTree(
    parser,
    text.replace(CONSTANT, (word) => word.toUpperCase()),
  );
  const top = childrenOf(tree.top);
  const names = tree.find(tree.top, /^DefName$/, /^(Block|Parameters|TypeParams|PackageClause|StructBody)$/);
  const imported = tree
    .find(tree.top, /^ImportSpec$/, /^Block$/)
    .map((spec) => tree.textOf(spec.getChild('String')).replace(/^.(.*\/)?|.$/g, ''));
  const defines = [...names.map((name) => tree.textOf(name)), ...imported];
  // The grammar reads `a < math.Pi` as `(a < math).Pi`, so the selectors themselves do not tell.
  const qualifiers = tree
    .find(tree.top, /^(Variable|Type)Name$/)
    .flatMap((name) => (text[name.to] === '.' ? tree.textOf(name) : []));
  const main = names.find((name) => tree.textOf(name) === 'main');
  return {
    declarations: top
      .filter(({ name }) => /^(Function|Method)Decl$/.test(name))
      .map((it) => declarationOf(tree, it)),
    defines,
    aliases: new Map([['int', 'int64']]),
    hasSyntaxErrors: tree.hasErrors,
    code: blankedOut(withoutMain(text, main), tree.top.getChildren('PackageClause')),
    qualifiers: [...new Set(qualifiers)].filter((name) => !defines.includes(name)),
  };
}
