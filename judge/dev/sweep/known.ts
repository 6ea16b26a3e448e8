// What the sweep cannot ask of a problem, each with its reason.

/** Their `.ans` holds what the checker needs, and is no attempt that it would accept. */
export const UNUSABLE_ANSWERS = new Set([
  'aerobics',
  'equal_sums',
  'house_of_kittens',
  'mascot_maze',
  'program_within_a_program',
  'rural_planning',
  'x_marks_the_spot',
]);

/** Of those, the ones whose sample answer is none either. */
export const UNUSABLE_SAMPLES = new Set(['equal_sums', 'program_within_a_program']);

/** Their checkers may rightly accept an answer with one integer changed. */
export const LOOSE_INTEGERS = new Set([
  // Only a share of the answers must be right, and in the first one's sample none.
  'cheating_detection',
  'good_luck',
  // Many numbers solve a case, and the next one up is often among them.
  'fractiles',
  'high_buildings',
  'mountain_view',
  'security_update',
  'squary',
  'x_marks_the_spot',
]);

/** Their statements allow less than the `float_tolerance` of their problem.yaml. */
export const STRICTER_STATEMENTS = new Map([
  ['decision_tree', 1e-6],
  ['falling_diamonds', 1e-6],
  ['google_royale', 1e-6],
]);
