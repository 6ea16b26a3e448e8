import { tidyPasted } from '../typed-text.ts';

// A statement as plain text, whatever it was saved as.

const HAS_TAGS = /<(p|pre|div|strong|b|code|br)\b[^<>]*>/i;
const BLOCK = /^(p|pre|div|br|li|ul|ol|tr|h\d)$/;
const INLINE =
  /^(a|b|code|em|font|i|img|meta|small|span|strong|sub|sup|u|var|td|th|table|tbody|thead|html|body)$/;
const HIDDEN = /^(script|style|head)$/;
/** Notes often go on to the solution, whose words are no rules. */
const AFTER_STATEMENT = /^(<!-- description:end|#+ *(Solutions?|Approach|解法|题解|思路)(?![a-z]))/im;
/** Its tags, such as "Sorting", are no rules either. */
const FRONT_MATTER = /^---\r?\n(?!Input|输入)\w+:.*\r?\n(?:.+\r?\n)*?---/;
const COMMENT =
  /\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|'''[\s\S]*?'''|^=begin[\s\S]*?^=end|^[ \t]*(\/\/|#(?![a-z]+\b *[<"\w]*$)).*/gm;

async function withoutTags(html: string): Promise<string> {
  const { Parser } = await import('htmlparser2');
  let [text, isHidden] = ['', false];
  const meet = (name: string, opens: boolean) => {
    if (HIDDEN.test(name)) isHidden = opens;
    else if (BLOCK.test(name)) text += '\n';
    // Markdown may hold tags and also `s = "<x>"`, which is better unreadable than changed.
    else if (opens && !INLINE.test(name)) text += `<${name}\n`;
  };
  new Parser({
    onopentag: (name) => meet(name, true),
    onclosetag: (name) => meet(name, false),
    ontext(part) {
      if (!isHidden) text += part;
    },
  }).end(html);
  return text;
}

export async function proseOf(saved: string): Promise<string> {
  const [statement = ''] = saved.replace(FRONT_MATTER, '').split(AFTER_STATEMENT, 1);
  // Within a fence, Markdown has no tags.
  const parts = statement.split(/^[ \t]*```.*$/m);
  const isHtml = parts.some((part, at) => at % 2 === 0 && HAS_TAGS.test(part.replace(/"[^"\n]*"/g, '""')));
  const plain = await Promise.all(
    parts.map((part, at) => (isHtml && at % 2 === 0 ? withoutTags(part) : part)),
  );
  return tidyPasted(plain.join('\n').replace(/^[ \t]*> ?/gm, '')).toString();
}

/** The comments of a source, without the marks at the start of their lines. */
export function commentsOf(source: string): string {
  const comments = source.match(COMMENT) ?? [];
  return comments
    .join('\n')
    .replace(/(\*\/|"""|''')[ \t]*$/gm, '')
    .replace(/^[ \t]*(\/\*+|\/\/+|#+|\*(?!\*)|"""|''')[ \t]?/gm, '');
}
