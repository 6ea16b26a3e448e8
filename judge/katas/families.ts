import { extname } from 'node:path';
import { BUILT_IN } from '../languages/rows.ts';
import { languageNamed } from '../languages/table.ts';

// What the pairing of a kata's files knows of each language. JavaScript and TypeScript are one family.

interface Syntax {
  extensions: string[];
  /** Those that fill their lines. */
  comments: RegExp;
  /** One of its groups is the name that is defined. */
  definition: RegExp;
  /** Matches a program that reads its input or its arguments. */
  readsInput?: RegExp;
  /** Its files see each other's names without an import. A `package` is compiled as a whole. */
  sharesNames?: 'folder' | 'package';
}

const SLASH_COMMENTS = /^\s*\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm;
/** A function with its body, or a type. A test's macro has no type before it. */
const C_DEFINITION =
  /^(?:class|struct|namespace) +(\w+)[^;\n]*$|^\w[^\n;(){}=]{0,200}?[ *&\n](?!main\b)(\w+) *\([^;{}]{0,500}\)[\w\s]{0,20}\{/gm;

function extensionsOf(...rows: string[]): string[] {
  return rows.flatMap((name) => languageNamed(BUILT_IN, name).extensions);
}

const FAMILIES = {
  javascript: {
    extensions: extensionsOf('javascript', 'typescript'),
    comments: SLASH_COMMENTS,
    definition:
      /^(?:export\s+)?(?:default\s+)?(?:async\s+)?(?:function\*?|class|const|let|var|enum)\s+([\w$]+)|^(?:[\w$]+\.)*([\w$]+)\s*=[^=]/gm,
    readsInput: /\bstdin\b|\bprocess\.argv\b|\breadFileSync\(\s*0|\breadline\(\)/,
  },
  python: {
    extensions: extensionsOf('python', 'pypy', 'python2'),
    comments: /^\s*#.*|^\s*("""|''')[\s\S]*?\1\s*$/gm,
    definition: /^(?:def|class)\s+(\w+)|^(\w+)\s*=[^=]/gm,
    readsInput: /\b(stdin|argv|argparse|fileinput)\b|(?<![.\w])((raw_)?input\(|open\(0)/,
  },
  ruby: {
    extensions: extensionsOf('ruby'),
    comments: /^\s*#.*|^=begin[\s\S]*?^=end/gm,
    definition: /^\s*(?:def|class|module)\s+(?:self\.)?(\w+)|^(\w+)\s*=[^=]/gm,
  },
  java: {
    extensions: extensionsOf('java'),
    comments: SLASH_COMMENTS,
    definition: /^(?:(?:public|final|abstract|sealed)\s+)*(?:class|interface|enum|record)\s+(\w+)/gm,
  },
  kotlin: {
    extensions: extensionsOf('kotlin'),
    comments: SLASH_COMMENTS,
    definition:
      /^(?:(?!private)\w+ )*?(?:fun|val|var|class|object|interface|typealias) +(?:<.*?> *)?(?:[\w<>?*, ]+\.)?(?!main\b|interface\b)(\w+)/gm,
    sharesNames: 'folder',
  },
  c: { extensions: extensionsOf('c'), comments: SLASH_COMMENTS, definition: C_DEFINITION },
  cpp: { extensions: extensionsOf('cpp'), comments: SLASH_COMMENTS, definition: C_DEFINITION },
  go: {
    extensions: extensionsOf('go'),
    comments: /^\s*\/\*[\s\S]*?\*\/|^\s*\/\/(?!go:build).*/gm,
    definition: /^(?:func|type|var|const) +(?!init\b|_\b)(\w+)/gm,
    sharesNames: 'package',
  },
  rust: {
    extensions: extensionsOf('rust'),
    comments: SLASH_COMMENTS,
    definition: /^(?:pub\S* +)?(?:const +)?(?:fn|struct|enum|trait|type|const|static) +(?!main\b)(\w+)/gm,
  },
  csharp: {
    extensions: extensionsOf('csharp'),
    comments: SLASH_COMMENTS,
    // An extension method is called without its class's name.
    definition:
      /(?:^|;)[ \t]*(?:\w+ +)*(?:class|struct|interface|enum|record) +(\w+)|(\w+)(?:<[\w, ]+>)?\(this /gm,
    sharesNames: 'folder',
  },
  php: {
    extensions: extensionsOf('php'),
    comments: SLASH_COMMENTS,
    definition: /^(?:<\?php +)?(?:\w+ +)?(?:function|class|interface|trait|enum) +(\w+)/gm,
    sharesNames: 'folder',
  },
} satisfies Record<string, Syntax>;

export type Family = keyof typeof FAMILIES;

export const SYNTAX: Record<Family, Syntax> = FAMILIES;

const BY_EXTENSION = new Map(
  Object.entries(SYNTAX).flatMap(([family, { extensions }]) =>
    extensions.map((extension) => [extension, family as Family]),
  ),
);

export function familyOf(path: string): Family | undefined {
  return BY_EXTENSION.get(extname(path).toLowerCase());
}
