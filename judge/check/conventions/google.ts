import { testlib } from './testlib.ts';

export const google = testlib;
