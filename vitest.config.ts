import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{judge,problems}/**/*.test.ts'],
    exclude: ['**/*.outside.test.ts'],
    globalSetup: 'judge/testing/global-setup.ts',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
