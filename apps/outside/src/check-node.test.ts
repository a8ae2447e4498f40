import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { ROOT } from './gather.ts';

test.each([
  ['20.18.3', 1],
  ['20.19.0', 0],
  ['21.7.3', 1],
  ['22.11.0', 1],
  ['22.12.0', 0],
  ['24.0.0', 0],
])('on Node %s, the check before an install exits with %i', (version, code) => {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${version}'})`;
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--import', pretend, 'scripts/check-node.js'],
    { cwd: ROOT, encoding: 'utf8' },
  );
  expect([status, stderr.includes(`does not build on Node ${version}`)]).toEqual([
    code,
    code === 1,
  ]);
});
