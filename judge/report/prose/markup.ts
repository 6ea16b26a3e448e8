import type { parseDocument } from 'htmlparser2';

export type Node = ReturnType<typeof parseDocument>['children'][number];
export type Element = Extract<Node, { attribs: object }>;

/** Gives a formula's HTML. */
export type Typesetter = (tex: string, isDisplayed: boolean) => string;

/** The title is printed apart. */
const UNSEEN_TAGS = /^(head|title|script|style|noscript|template|h1)$/;
const UNSEEN_CLASSES = /material-icons|-button\b|test-data-download|judge-solution-labels|interaction-header/;

export function escaped(text: string): string {
  return text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export function isElement(node: Node): node is Element {
  return 'attribs' in node;
}

export function isSeen(node: Node): boolean {
  if (!isElement(node)) return node.type === 'text';
  return !UNSEEN_TAGS.test(node.name) && !UNSEEN_CLASSES.test(node.attribs.class ?? '');
}
