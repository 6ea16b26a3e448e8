import { isSmallSet } from '../_kit/arguments.ts';
import { readCases } from '../_kit/input.ts';
import { readClues } from './format.ts';
import { MAX_SIZE } from './heights.ts';

readCases((lines) => readClues(lines, isSmallSet() ? 6 : MAX_SIZE), 50);
