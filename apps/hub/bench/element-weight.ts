import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { HUB } from '../e2e/host.ts';
import { games } from '../src/game-list.ts';
import { report } from './report.ts';

const FOLDER = `${HUB}/node_modules/@games/react/dist/browser`;

/** What a plain page fetches to show a custom element in English: React, the game and its styles. */
export function elementWeight(): void {
  for (const { id } of games) {
    const asked = new RegExp(`^(elements\\.js|view-|${id}-(game|styles)-)`);
    const files = new Set(readdirSync(FOLDER).filter((name) => asked.test(name)));
    let bytes = 0;
    for (const name of files) {
      const code = readFileSync(`${FOLDER}/${name}`, 'utf8');
      for (const [, next = ''] of code.matchAll(/(?:from|import)"\.\/(.+?)"/g)) files.add(next);
      bytes += gzipSync(code).length;
    }
    report(`<game-${id}>, in ${files.size} files, gzipped`, bytes / 1000, 'kB');
  }
}
