import { readFile } from 'node:fs/promises';
import { normalizePath, type Connect, type Plugin } from 'vite';
import { htmlFiles, type Site } from './html.ts';

const ROOT = normalizePath(`${import.meta.dirname}/..`);

/** Builds a real HTML file for each page, and serves them as a static host would. */
export function pages(site: Site): Plugin {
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
