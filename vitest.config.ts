import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{judge,problems}/**/*.test.ts'],
    exclude: ['**/*.outside.test.ts'],
    globalSetup: 'judge/testing/global-setup.ts',
    // Most tests wait for a process, so more files run at once than there are cores.
    maxWorkers: 3,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
