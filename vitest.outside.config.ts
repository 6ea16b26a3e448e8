import { defineConfig } from 'vitest/config';
import base from './vitest.config.ts';

// These tests read published data with known answers from the folder in JUDGE_OUTSIDE_DATA.
export default defineConfig({
  test: { ...base.test, include: ['{judge,problems}/**/*.outside.test.ts'], exclude: [] },
});
