import { parseExactJson } from '../../model/exact-json.ts';
import { eitherTolerance, type ValuesComparison } from '../../model/judging.ts';
import type { Example } from './examples.ts';

// What a statement's words allow. Only plain words make another result right. A mere sign of leniency leaves it
// unchecked, so that it is never called wrong, nor right.

const SITE_TOLERANCE = 1e-5;
/** A longer one is data, on which the patterns would take long. */
const MAX_SENTENCE = 1000;

/** Each is tried on one sentence at a time. */
const ANY_ORDER = [
  /\b(return(ed)?|answer|output|result)\b(?!.*\b(after|by|if you can|using)\b.*\bany order).*\bin (any|arbitrary)( arbitrary)? order\b(?! (that|if|as long|such))/i,
  /\border of (the |your )?(output|answer|result|returned)\b.*\b(does not|doesn't) matter/i,
  /(返回|答案|输出|结果).*(任意|任何)的?顺序(?!.*(执行|进行|操作|满足))|(任意|任何)的?顺序(来)?(返回|输出|组织)|(输出|答案|结果)的?顺序.*(不重要|无关紧要)|不考虑(答案)?输出(结果)?的顺序/,
  /(返回|输出).*(顺序(任意|不限)|不要求按特定顺序)/,
];
const ANY_ANSWER = [
  /\b(return|output|print)( \w+)? any\b(?! (order|\())/i,
  /\bany (one )?of (them|these|the (\w+ )?(answers|solutions|peaks))\b.*\b(accepted|return)|\b(return|accept).*\bany (one )?of (them|the)\b/i,
  /\bany\b.*\b(will|would) be (accepted|considered (as )?(correct|valid))|\bin any order (that|if|as long|such)/i,
  /\b(multiple|several|many|more than one) (\w+ )?(answers|solutions)\b.*\bany\b|\banswer (is not|may not be) unique\b(?!.*\b(smallest|largest|lexico))/i,
  /返回[^，]{0,10}((任意|任何)的?(一[个种组条项]|有效|满足|符合|可行|答案|解|结果)(?!.*(最[大小多少短长]|数[目量]))|任一)|返回(任意|任何)(?!的?顺序|[两三四次])/,
  /(答案|解|结果|其中)[^。]{0,12}(任意|任何|任一)[^，]{0,12}(都可以|均可|即可)|(任意|任何)[^，]{0,12}都?[会将]?被(接受|视为正确)|任意的?顺序.*满足/,
];
const OF_TOLERANCE = /\berror\b|\bwithin\b|误差/i;
/** In an explanation, of another value like the answer. */
const ALSO_RIGHT =
  /\balso\b.*\b(accepted|acceptable|valid|correct)\b|\b(another|one|other) (possible|valid|correct|accepted)\b|\banother (answer|solution)\b|\b(accepted|correct|valid)\b.*\b(too|as well)\b|(也|同样)(是|会|将|可以|都|算)?[^，]{0,8}(正确|有效|接受|答案|可行|通过)|(另一|其他|其它|一)[个种]?(正确|有效|可能|可行|可接受|满足|可以|符合)/i;
const EITHER_NUMBER = /^ ?(或|or )|\beither -?\d+ or -?\d+ is\b|\d[和或]\d+都是/i;
const RANDOM = /\brandom(ly)?\b|\bany available\b|随机/i;
const ORDER_IS_FREE =
  /\bany order\b|\border\b.*\b(does not|doesn't) matter|(任意|任何)的?顺序|顺序(任意|不限)/i;
const ASKS = /\b(return|find|group)|返回|找出|组合在一起/i;
const ASKS_FOR_ALL =
  /\b(return|find|generate|list)\b.*\b(all|every)\b|(返回|找出|找到|生成|列出).*(所有|全部)/i;
const FIXES_ORDER =
  /\b(sort|order|ascending|descending|increasing|lexico|(ans|answer|res|result)\[)|排序|顺序|升序|降序|字典序|递增/i;
/** What is returned is a list of sets. */
const OF_SETS = /\b(combinations|subsets|triplets|quadruplets|anagrams)\b|组合|子集|三元组|四元组|异位词/i;
const OF_SCALARS = /\b(indices|integers|values|numbers|elements)\b|下标|整数|元素/i;
const HAS_PARTS = /\w\[0\]/;

const IN_PLACE = /\bin[- ]place\b|原地/i;
const HIDDEN_API = /\binteractive problem\b|交互(式)?(问题|题)|\bread4\b|\bknows\(/i;
const CIRCULAR = /\bgiven an? circular linked list\b|(给|现有)[^。]{0,16}(循环|环形)链表/i;
const OF_NODES = /\blinked[- ]lists?\b|\bbinary (search )?trees?\b|\bBST\b|链表|二叉(搜索)?树/i;

function sentencesOf(text: string): string[] {
  return text
    .replace(/[*`]|\b_|_\b/g, '')
    .split(/(?<=[.!?])(?<!\betc\.)\s+|[。！？]|\n\s*\n/)
    .filter((sentence) => sentence.length <= MAX_SENTENCE)
    .map((sentence) => sentence.replace(/\s+/g, ' ').replace(/(?<=\p{sc=Han}) | (?=\p{sc=Han})/gu, ''));
}

function depthOf(value: unknown): number {
  return Array.isArray(value) ? 1 + value.reduce((most, item) => Math.max(most, depthOf(item)), 0) : 0;
}

/** Two rows that differ only in their order, as permutations do, show that it counts. */
function hasTwinRows(answer: unknown): boolean {
  if (!Array.isArray(answer)) return false;
  const count = (rows: unknown[]) => new Set(rows.map(String)).size;
  return count(answer.map((row) => (Array.isArray(row) ? row.toSorted() : row))) < count(answer);
}

/** A list's items in any order, to tell another answer from the same one reordered. */
const itemsOf = (list: string) =>
  list
    .split(/[^\w-]+/)
    .filter(Boolean)
    .sort()
    .join();

function namesAnother({ answer, explanation }: Example, isOrderFree: boolean): boolean {
  return sentencesOf(explanation).some((sentence) => {
    if (!answer?.startsWith('['))
      return answer?.startsWith('"') ? ALSO_RIGHT.test(sentence) : EITHER_NUMBER.test(sentence);
    const lists = sentence.match(/\[\[.*?\]\]|\[.*?\]/g) ?? [];
    return (
      ALSO_RIGHT.test(sentence) && (!isOrderFree || lists.some((list) => itemsOf(list) !== itemsOf(answer)))
    );
  });
}

/** `rules` is the statement without its examples. */
export function comparisonOf(rules: string, examples: Example[], isDesign: boolean): ValuesComparison {
  const written = examples.flatMap(({ answer }) => answer ?? []);
  const hasDecimals = written.some((json) => /\d\.\d/.test(json.replace(/"(\\.|[^"\\])*"/g, '')));
  const plain = { rules: 'values', tolerance: hasDecimals ? eitherTolerance(SITE_TOLERANCE) : null } as const;
  const answers = written.map((json) => parseExactJson(json));
  if (answers.length > 0 && answers.every((answer) => typeof answer === 'boolean')) return plain;

  const sentences = sentencesOf(rules);
  const all = [...sentences, ...examples.flatMap(({ explanation }) => sentencesOf(explanation))];
  const says = (patterns: RegExp[], among = sentences) =>
    among.find((it) => patterns.some((pattern) => pattern.test(it)));
  // The list of a design's results is in the order of its calls.
  const top = isDesign ? 1 : 0;
  const depth = (answers.length > 0 ? depthOf(answers) - 1 : 1) - top;
  const freeOrder = says(ANY_ORDER, all);
  const areSets = says(
    [OF_SETS],
    sentences.filter((sentence) => ASKS.test(sentence)),
  );
  const allowsOthers =
    says(
      ANY_ANSWER,
      sentences.filter((sentence) => !OF_TOLERANCE.test(sentence)),
    ) ||
    (freeOrder && depth === 0 && !isDesign && typeof answers[0] === 'string') ||
    (isDesign
      ? RANDOM.test(rules)
      : examples.some((example) => namesAnother(example, freeOrder !== undefined)));

  const innerCounts = answers.some(hasTwinRows);
  let anyOrder: number[] = [];
  if (freeOrder && depth <= 1) anyOrder = depth === 1 ? [top] : [];
  else if (freeOrder && (HAS_PARTS.test(rules) || OF_SCALARS.test(freeOrder)) && !areSets) {
    // The words may be about either the rows or what is in them.
    anyOrder = HAS_PARTS.test(rules) && /\b(lists|arrays)\b|列表/.test(freeOrder) ? [top + depth - 1] : [];
  } else if (freeOrder) anyOrder = areSets && !innerCounts ? [top, top + 1] : [top];

  const mayBeFree =
    says([ORDER_IS_FREE], all) ||
    ((isDesign || says([ASKS_FOR_ALL])) &&
      !says(
        [FIXES_ORDER],
        sentences.filter((it) => ASKS.test(it)),
      ));
  const levels = Array.from({ length: innerCounts ? 1 : depth }, (_, level) => top + level);
  return {
    ...plain,
    anyOrder,
    anyAnswer: Boolean(allowsOthers),
    doubtfulOrder: mayBeFree || freeOrder ? levels : [],
  };
}

export const changesInPlace = (rules: string) => IN_PLACE.test(rules);

/** Why the examples do not say all that the site does before it calls the solution, if that is so. */
export function hiddenPartOf(rules: string): string | undefined {
  if (HIDDEN_API.test(rules)) return 'The solution talks to an API that only the site has.';
  return CIRCULAR.test(rules) ? 'The site closes its list to a ring, in code of its own.' : undefined;
}

export const speaksOfNodes = (rules: string) => OF_NODES.test(rules);
