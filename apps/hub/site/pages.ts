import { readFile } from 'node:fs/promises';
import { normalizePath, type Connect, type Plugin, type PluginOption } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { games } from '../src/game-list.ts';
import { htmlFiles, type Site } from './html.ts';

const ROOT = normalizePath(`${import.meta.dirname}/..`);

/** The plugins that make the site's pages from the list of games. */
export const pages = (site: Site): PluginOption => [htmlPages(site), gameLoaders()];

/** Builds a real HTML file for each page, and serves them as a static host would. */
function htmlPages(site: Site): Plugin {
  const files = htmlFiles(site);
  const inputs = new Map([...files].map(([file, html]) => [`${ROOT}/${file}`, html]));

  function serve(load: (file: string) => Promise<string>): Connect.NextHandleFunction {
    return (request, response, next) => {
      const [, path = '', query = ''] = /^\/([^?]*)(.*)/.exec(request.originalUrl ?? '') ?? [];
      if (files.has(`${path}/index.html`)) {
        response.writeHead(301, { Location: `/${path}/${query}` }).end();
        return;
      }
      const file = [path, `${path}index.html`].find((name) => files.has(name));
      load(file ?? '404.html').then((html) => {
        response.writeHead(file ? 200 : 404, { 'Content-Type': 'text/html; charset=utf-8' });
        response.end(html);
      }, next);
    };
  }

  return {
    name: 'hub-pages',
    config: () => ({ build: { rolldownOptions: { input: [...inputs.keys()] } } }),
    resolveId: (id) => (inputs.has(id) ? id : undefined),
    load: (id) => inputs.get(id),
    configureServer: (server) => () => {
      const load = (file: string) => server.transformIndexHtml(`/${file}`, files.get(file) ?? '');
      server.middlewares.use(serve(load));
    },
    configurePreviewServer: (server) => () => {
      server.middlewares.use(serve((file) => readFile(`${ROOT}/dist/${file}`, 'utf8')));
    },
  };
}

/**
 * Generates `virtual:game-loaders`: each game's id, name and an import of its component. A game's page
 * starts from that, and fetches the whole list only when it needs more, which saves it 1 kB.
 */
function gameLoaders(): Plugin {
  const ID = 'virtual:game-loaders';
  const quote = (text: string): string => JSON.stringify(text);
  const loaders = games.map(
    ({ id, name, module, component }) =>
      `{ id: ${quote(id)}, name: ${quote(name)}, load: async () => (await import(${quote(module)})).${component} }`,
  );
  return {
    name: 'hub-game-loaders',
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    load: (id) =>
      id === `\0${ID}` ? `export const gameLoaders = [${loaders.join()}];` : undefined,
  };
}

/** The Embed page's preview is a game too. */
const GAME_PAGES = [...games.map(({ id }) => id), 'embed'];

/** Builds the service worker, with the list of the files that it caches. */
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
        // Its weights are megabytes, and the search bot serves without it.
        globIgnores: ['**/expert.worker-*'],
      },
    }),
  ];
}
