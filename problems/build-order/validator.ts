import { isSmallSet } from '../_kit/arguments.ts';
import { demand, readCases } from '../_kit/input.ts';
import { MAX_CASES, readProject } from './format.ts';

readCases((lines) => {
  const { parts } = readProject(lines);
  demand(!isSmallSet() || parts <= 8, `N must be at most 8 in this set, not ${parts}`);
}, MAX_CASES);
