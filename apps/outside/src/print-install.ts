// Windows' shells do not expand `*.tgz`, so this names each tarball.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './gather.ts';

const tarballs = readdirSync(join(ROOT, 'packages')).map((folder) => {
  const manifest = readFileSync(join(ROOT, 'packages', folder, 'package.json'), 'utf8');
  const { version } = JSON.parse(manifest) as { version: string };
  return join(ROOT, 'tarballs', `games-${folder}-${version}.tgz`);
});
console.log(`\nIn your app, run:\n\nnpm install "${tarballs.join('" "')}"`);
