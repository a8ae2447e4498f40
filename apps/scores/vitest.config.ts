import { defineConfig } from 'vitest/config';

// These tests run the built server. TEST_DATABASE=postgres runs the same ones on PostgreSQL.
export default defineConfig({
  root: import.meta.dirname,
  test: {
    include: ['e2e/**/*.spec.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
  },
});
