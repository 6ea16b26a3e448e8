import { cutByShape, type Split, type SplitResult } from './cut.ts';
import { type Guess, guessShapes, type Opening } from './guess-shapes.ts';
import type { Lines } from './lines.ts';
import { formatShape, type Shape } from './shape.ts';
import { type Fit, WEIGHED_CASES, weighFit } from './weigh-fit.ts';

/** Cheap shapes are tried first, and dearer ones only while the split is in doubt. */
const COST_ROUNDS = [6, 9, 12, 15];
/** Beyond this, a fit is no luck, and more bits would not show which of two such fits is right. */
const MOST_BITS = 40;
/**
 * A score is bits less cost, and a lead is over the best other split. There are so many dear shapes that
 * some fit by luck, so certainty asks more of them. judge/dev/split-survey.ts tests these thresholds.
 */
const PLAUSIBLE = { score: 0.5, perCost: 0, lead: 4 };
const CERTAIN = { score: 5.5, perCost: 0.75, lead: 9 };
const WORTH_NAMING_SCORE = -3;
const MOST_SHAPES_OFFERED = 4;
/** Keeps the time linear when many shapes suit the first cases of a huge file. */
const SPARE_PASSES = 2;
const SPARE_CASES = 2_000_000;

interface Candidate extends Guess, Fit {
  lines: Lines;
  caseCount: number;
  /** Set once the shape was followed through the whole file; null if it failed there. */
  cut?: Split | null;
  outsideBits?: number;
}

interface Ranked {
  candidate: Candidate;
  score: number;
}

/** Finds the split that the file supports far better than any other. Undefined if it supports none. */
export function inferSplit(
  openings: Opening[],
  outsideBitsFor: (shape: Shape) => number,
): SplitResult | undefined {
  const candidates: Candidate[] = [];
  const cutter = new Cutter();
  const ownScore = ({ bits, cost }: Candidate) => Math.min(bits, MOST_BITS) - cost;
  const fullScore = (candidate: Candidate) => {
    candidate.outsideBits ??= outsideBitsFor(candidate.shape);
    return ownScore(candidate) + candidate.outsideBits;
  };
  let ranking: Ranked[] = [];
  for (const [round, upTo] of COST_ROUNDS.entries()) {
    for (const opening of openings) {
      const { lines, caseCount } = opening;
      // A round ahead makes up for their cost, so that a shape meets its twin in which blanks count.
      const own = round + Number(lines.blanksCount);
      const above = round === 0 ? 0 : (COST_ROUNDS[own - 1] ?? 0);
      for (const guess of guessShapes(opening, above, COST_ROUNDS[own] ?? above)) {
        const fit = weighFit(lines, guess.shape);
        if (fit) candidates.push({ ...guess, ...fit, lines, caseCount });
      }
    }
    ranking = rankSplits(candidates, ownScore, cutter);
    if (!meets(CERTAIN, ranking)) ranking = rankSplits(candidates, fullScore, cutter);
    if (meets(CERTAIN, ranking) || cutter.gaveUp) break;
    // A tiny file cannot give a dearer shape the bits to catch up with a good cheap one.
    const [best] = ranking;
    if (best && likelyMostBits(best.candidate) - upTo < best.score - PLAUSIBLE.lead) break;
  }
  return conclude(ranking, cutter);
}

/** What a shape with two headers gains if nothing else in the file looks like them. */
function likelyMostBits({ lines, caseCount }: Candidate): number {
  const { count } = lines.index;
  return Math.log2(count) + 2 * (caseCount - 1) * Math.log2(count / caseCount);
}

function conclude(ranking: Ranked[], cutter: Cutter): SplitResult | undefined {
  const [best] = ranking;
  if (!best || best.score < WORTH_NAMING_SCORE) return undefined;
  const shape = formatShape(best.candidate.shape);
  if (best.score < PLAUSIBLE.score) {
    return { kind: 'unknown', reason: `the shape "${shape}" fits it, but that may be by chance` };
  }
  if (!meets(PLAUSIBLE, ranking)) {
    const close = ranking.filter(({ score }) => best.score - score < PLAUSIBLE.lead);
    return { kind: 'ambiguous', shapes: close.map(({ candidate }) => formatShape(candidate.shape)) };
  }
  const cut = cutter.cut(best.candidate);
  return cut ? { ...cut, certain: meets(CERTAIN, ranking) && !cutter.gaveUp } : undefined;
}

function meets(standard: typeof CERTAIN, [best, second]: Ranked[]): boolean {
  if (!best || best.score < standard.score + standard.perCost * best.candidate.cost) return false;
  return !second || best.score - second.score >= standard.lead;
}

/** The best shape for each different split, best first, leaving out those too far behind to matter. */
function rankSplits(candidates: Candidate[], scoreOf: (each: Candidate) => number, cutter: Cutter): Ranked[] {
  const scored = candidates.map((candidate) => ({ candidate, score: scoreOf(candidate) }));
  const ranking: Ranked[] = [];
  for (const entry of scored.sort((a, b) => b.score - a.score)) {
    const { candidate, score } = entry;
    if (ranking.length === MOST_SHAPES_OFFERED || (ranking[0]?.score ?? score) - score >= CERTAIN.lead) break;
    if (ranking.some((ahead) => ahead.candidate.cutKey === candidate.cutKey)) continue;
    if (candidate.caseCount <= WEIGHED_CASES || cutter.cut(candidate)) ranking.push(entry);
  }
  return ranking;
}

/** Follows candidates through the whole file, each once, until too many have failed. */
class Cutter {
  gaveUp = false;
  private failures = 0;

  cut(candidate: Candidate): Split | null {
    if (candidate.cut !== undefined) return candidate.cut;
    if (this.failures >= Math.max(SPARE_PASSES, SPARE_CASES / candidate.caseCount)) {
      this.gaveUp = true;
      return null;
    }
    const cut = cutByShape(candidate.lines, candidate.shape);
    candidate.cut = 'explain' in cut ? null : cut;
    if (!candidate.cut) this.failures++;
    return candidate.cut;
  }
}
