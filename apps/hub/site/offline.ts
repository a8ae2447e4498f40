import type { PluginOption } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { games } from '../src/games/list.ts';

/** The Embed page's preview is a game too. */
const GAME_PAGES = [...games.map(({ id }) => id), 'embed'];

/** Builds the service worker, with the list of the files that it keeps. */
export function offline(): PluginOption {
  return [
    { name: 'hub-offline', config: () => ({ define: { GAME_PAGES: JSON.stringify(GAME_PAGES) } }) },
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'service-worker',
      filename: 'sw.ts',
      // The plugin's own tags hold addresses that are right only for a page at the site's root.
      injectRegister: false,
      manifest: false,
      injectManifest: {
        rollupFormat: 'iife',
        globPatterns: ['**/index.html', '**/*.{js,css,svg,webmanifest}', '**/*-latin-wght-*.woff2'],
      },
    }),
  ];
}
