import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { globalSetup: 'test/build.ts', testTimeout: 120_000, hookTimeout: 120_000 },
});
