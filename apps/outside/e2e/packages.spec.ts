import { expect, ROOT, run, test } from './apps.fixture.ts';

const HERE = `${ROOT}/apps/outside`;

test('each tarball is clean under publint and are-the-types-wrong', ({ tarballs }) => {
  expect(tarballs).toHaveLength(6);
  for (const tarball of tarballs) {
    expect(run(`npx publint --strict "${tarball}"`, HERE)).toContain('All good');
    run(`npx attw --profile esm-only "${tarball}"`, HERE);
    const files = run(`tar -tzf "${tarball}"`, HERE);
    expect(files).toContain('package/README.md');
    expect(files).toContain('package/dist/index.js.map');
    if (tarball.includes('games-react')) expect(files).toContain('dist/browser/elements.js');
    expect(files).not.toMatch(/\.(test|fixture)\./);
  }
});
