import { defineConfig } from 'vitest/config';

// Tests read the packages' sources, so they need no build.
const conditions = ['@games/source', 'module', 'node'];

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    // By default one core is left idle, which is half of a small machine.
    maxWorkers: '100%',
    testTimeout: 60_000,
    restoreMocks: true,
    unstubGlobals: true,
    projects: [
      {
        extends: true,
        test: { name: 'headless', include: ['{apps,examples,packages}/*/src/**/*.test.ts'] },
      },
      {
        extends: true,
        test: {
          name: 'dom',
          include: ['{apps,packages}/*/src/**/*.test.tsx'],
          environment: 'jsdom',
          setupFiles: ['packages/react/src/testing/dom.fixture.ts'],
        },
      },
    ],
  },
});
