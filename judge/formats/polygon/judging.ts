import { join } from 'node:path';
import type { Checker, Judging } from '../../model/judging.ts';
import { malformed } from '../refusal.ts';
import type { PlacedTest } from './points.ts';
import type { ProblemXml } from './problem-xml.ts';
import { sourceOf, takesGroup } from './programs.ts';

export type Place = Partial<Pick<PlacedTest, 'testset' | 'group'>>;

export type JudgingAt = (place: Place, acceptsZero?: boolean) => Judging;

/** How testlib tells a validator or a checker where a test belongs. */
export function placeArgs({ testset, group }: Place): string[] {
  return [testset ? ['--testset', testset] : [], group ? ['--group', group] : []].flat();
}

/** Gives the judging of a test in each place. */
export function readJudging(folder: string, { assets }: ProblemXml): JudgingAt {
  const [checkerSource] = assets.checker.map(({ source }) => sourceOf(folder, source));
  const [interactorSource] = assets.interactor.map(({ source }) => sourceOf(folder, source));
  const isToldPlace = checkerSource && takesGroup(folder, checkerSource);
  return (place, acceptsZero) => {
    const rules = { convention: 'testlib', acceptsZero } satisfies Partial<Checker>;
    const args = isToldPlace ? placeArgs(place) : [];
    const checker = checkerSource && { source: checkerSource, ...rules, args };
    // testlib's interactors refuse these arguments.
    if (interactorSource)
      return { kind: 'interact', interactor: { source: interactorSource, ...rules }, checker };
    if (checker) return { kind: 'check', checkers: [checker] };
    throw malformed(join(folder, 'problem.xml'), 'it names no checker.');
  };
}
