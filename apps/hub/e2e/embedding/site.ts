import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { hostFolder, type Host } from '../host.ts';

/** Builds the app in a folder for production, and serves it under the strictest usual policy. */
export async function hostApp(root: string): Promise<Host> {
  const outDir = await mkdtemp(join(tmpdir(), 'game-hub-app-'));
  await build({
    root,
    configFile: false,
    logLevel: 'silent',
    // Only a room asks for the hub's list of games, and these apps open none.
    build: {
      rolldownOptions: { external: ['virtual:game-loaders'] },
      outDir,
      assetsInlineLimit: 0,
    },
  });
  const host = await hostFolder(outDir, '/', { 'Content-Security-Policy': "default-src 'self'" });
  return { url: host.url, close: () => host.close().then(() => rm(outDir, { recursive: true })) };
}
