import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { bundleOf } from '../e2e/embedding/bundle-of.ts';
import { HUB } from '../e2e/host.ts';
import { games } from '../src/game-list.ts';
import { report } from './report.ts';

const weightOf = (chunks: { code: string }[]): number =>
  chunks.reduce((sum, { code }) => sum + gzipSync(code).length, 0) / 1000;

export async function embedWeight(): Promise<void> {
  const react = weightOf(await bundleOf());
  for (const game of games) {
    const chunks = await bundleOf(game);
    const first = new Set(chunks.filter(({ isEntry }) => isEntry));
    for (const { imports } of first) {
      for (const chunk of chunks) if (imports.includes(chunk.fileName)) first.add(chunk);
    }
    const later = weightOf(chunks.filter((chunk) => !first.has(chunk)));
    report(`${game.name} adds to a React app, gzipped`, weightOf(chunks) - later - react, 'kB', {
      most: 60,
    });
    if (later > 0) report('  and on demand', later, 'kB');
  }
  const code = readFileSync(`${HUB}/node_modules/@games/react/dist/styles.css`, 'utf8');
  report('The style sheet, gzipped', weightOf([{ code }]), 'kB');
}
