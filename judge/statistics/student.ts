import { bisect } from 'simple-statistics';

/** The chance that Student's t lies within ±√freedom·tan(angle), by its finite series for whole degrees. */
function centralChance(angle: number, freedom: number): number {
  const isOdd = freedom % 2 === 1;
  const cosine = Math.cos(angle);
  let sum = 0;
  let term = isOdd ? cosine : 1;
  for (let power = freedom % 2; power <= freedom - 2; power += 2) {
    sum += term;
    term *= (cosine ** 2 * (power + 1)) / (power + 2);
  }
  return isOdd ? (2 / Math.PI) * (angle + Math.sin(angle) * sum) : Math.sin(angle) * sum;
}

/** How many standard errors a two-sided interval reaches. simple-statistics has no t distribution. */
export function studentQuantile(confidence: number, freedom: number): number {
  const angle = bisect((at) => centralChance(at, freedom) - confidence, 0, Math.PI / 2, 100, 1e-12);
  return Math.sqrt(freedom) * Math.tan(angle);
}
