// The rules that go through the orders which a line can still have.

import { countOf, type Heights, isSingle, listed, only, tallest, upTo } from '../heights.ts';
import { narrowLine } from '../line.ts';
import { notesOn } from '../puzzle.ts';
import { type Deduction, keeping, type Sheet, shows, type View } from './sheet.ts';

const MOST_ORDERS_SHOWN = 4;

export function clueWithNotes(sheet: Sheet): Iterable<Deduction> {
  const views = sheet.cluedViews.map((view) => ({ ...view, back: 0 }));
  return tryOrders(sheet, 'Clue and notes', views, shows);
}

export function bothCluesWithNotes(sheet: Sheet): Iterable<Deduction> {
  const views = sheet.lines.filter(({ front, back }) => front !== 0 && back !== 0);
  return tryOrders(
    sheet,
    'Both clues and notes',
    views,
    (view) => `${shows(view)} and ${view.back} from the other end`,
  );
}

/** Starts with the line that has the least to try. */
function* tryOrders(
  sheet: Sheet,
  rule: string,
  views: View[],
  describe: (view: View) => string,
): Iterable<Deduction> {
  const effort = (view: View) =>
    notesOn(view, sheet.notes).reduce((ways, heights) => ways * countOf(heights), 1);
  for (const view of views.toSorted((a, b) => effort(a) - effort(b))) {
    const notes = notesOn(view, sheet.notes);
    const allowed = narrowLine(notes, view.front, view.back);
    // What follows without the clue belongs to another rule.
    const unclued = narrowLine(notes, 0, 0);
    const lost = unclued.map((heights, place) => heights & ~(allowed[place] ?? 0));
    if (lost.every((heights) => heights === 0)) continue;
    const orders = fewOrders(allowed, view);
    const because = `${describe(view)}, ${orders ? reading(orders) : objection(notes, lost, view)}`;
    yield* keeping(sheet, rule, because, view.squares, (place) =>
      orders ? (allowed[place] ?? 0) : ~(lost[place] ?? 0),
    );
  }
}

/** The orders that fit, if they are few enough to spell out. */
function fewOrders(notes: Heights[], view: View): string[] | undefined {
  const orders: string[] = [];
  for (const order of ordersOf(notes, view)) {
    if (orders.push(order) > MOST_ORDERS_SHOWN) return undefined;
  }
  return orders.sort();
}

function* ordersOf(notes: Heights[], view: View): Generator<string> {
  if (notes.includes(0)) return;
  const open = notes.findIndex((heights) => !isSingle(heights));
  if (open === -1) {
    // Rows are always quoted from the left and columns from the top, whichever end the clue is at.
    const [first = 0, second = 0] = view.squares;
    yield (first < second ? notes : notes.toReversed()).map(tallest).join('');
  }
  for (const height of listed(notes[open] ?? 0)) {
    yield* ordersOf(narrowLine(notes.with(open, only(height)), view.front, view.back), view);
  }
}

function reading(orders: string[]): string {
  return orders.length === 0 ? 'which no order of its notes does' : `so it reads ${orders.join(' or ')}`;
}

/** What the line would show with one of the lost heights. */
function objection(notes: Heights[], lost: Heights[], view: View): string {
  if (view.back !== 0) return 'but cannot do both with any of the following';
  const counts = listed(upTo(notes.length)).filter((count) =>
    narrowLine(notes, count, 0).some((heights, place) => heights & (lost[place] ?? 0)),
  );
  return `but would show ${counts.join(' or ')} with any of the following`;
}
