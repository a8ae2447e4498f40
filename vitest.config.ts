import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';

// Tests read the packages' sources, so they need no build.
const conditions = ['@games/source', 'module', 'node'];

const ROOT = import.meta.dirname;

/** The test files that mock a module or patch a prototype, which would outlast them in a worker. */
const isolated = ['apps', 'examples', 'packages']
  .flatMap((group) => readdirSync(`${ROOT}/${group}`).map((name) => `${group}/${name}/src`))
  .filter((folder) => existsSync(`${ROOT}/${folder}`))
  .flatMap((folder) =>
    readdirSync(`${ROOT}/${folder}`, { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.test\.tsx?$/.test(file))
      .map((file) => `${folder}/${file.replaceAll('\\', '/')}`),
  )
  .filter((file) =>
    /vi\.(mock|doMock)\(|\.prototype\.\w+ = /.test(readFileSync(`${ROOT}/${file}`, 'utf8')),
  );

/** All other files share workers: loading and warming up jsdom and React takes seconds each time. */
function projects(
  name: string,
  extension: string,
  environment: string,
  setupFiles: string[] = [],
): TestProjectInlineConfiguration[] {
  const shared = {
    name,
    include: [`{apps,examples,packages}/*/src/**/*.test.${extension}`, `lint/*.test.${extension}`],
    exclude: isolated,
    isolate: false,
    setupFiles: ['vitest.setup.ts', ...setupFiles],
  };
  const alone = {
    name: `${name}, isolated`,
    include: isolated.filter((file) => file.endsWith(extension)),
    setupFiles,
  };
  return [shared, alone].map((test) => ({ extends: true, test: { ...test, environment } }));
}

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
      ...projects('headless', 'ts', 'node'),
      ...projects('dom', 'tsx', 'jsdom', ['packages/react/src/testing/dom.fixture.ts']),
    ],
  },
});
