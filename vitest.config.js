import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { maxWorkers: '100%', globalSetup: 'test/build.ts', testTimeout: 300_000, hookTimeout: 300_000 },
});
