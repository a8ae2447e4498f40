import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '../../..');

/** Copies each built package under the root's `dist`, where `@games/x` is named `game-hub/x`. */
export function gather(): void {
  const [packages, dist] = [`${ROOT}/packages`, `${ROOT}/dist`];
  rmSync(dist, { recursive: true, force: true });
  for (const name of readdirSync(packages)) {
    cpSync(`${packages}/${name}/dist`, `${dist}/${name}`, { recursive: true });
  }
  cpSync(`${packages}/react/labels`, `${dist}/react/labels`, { recursive: true });
  cpSync(`${packages}/react/src/styles.d.ts`, `${dist}/react/styles.d.ts`);

  for (const file of readdirSync(dist, { recursive: true, encoding: 'utf8' })) {
    if (!/\.(js|ts)$/.test(file)) continue;
    const path = `${dist}/${file}`;
    writeFileSync(path, readFileSync(path, 'utf8').replaceAll('@games/', 'game-hub/'));
  }
}
