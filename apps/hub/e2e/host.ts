import { resolve } from 'node:path';
import { preview, type Connect, type InlineConfig } from 'vite';

export interface Host {
  /** Ends in a slash. */
  url: string;
  close: () => Promise<void>;
}

async function start(config: InlineConfig): Promise<Host> {
  const server = await preview({
    ...config,
    logLevel: 'silent',
    preview: { ...config.preview, host: '127.0.0.1', port: 0, strictPort: false },
  });
  const url = server.resolvedUrls?.local[0];
  if (!url) throw new Error('The server has no address.');
  return { url, close: () => server.close() };
}

export const HUB = resolve(import.meta.dirname, '..');

/** Serves the built hub as a static host with a page for unknown addresses does. */
export const hostHub = (): Promise<Host> => start({ root: HUB });

/** Serves a folder's files and nothing more, as a plain static host does. */
export const hostFolder = (
  folder: string,
  base = '/',
  headers: Record<string, string> = {},
  before?: Connect.NextHandleFunction,
): Promise<Host> =>
  start({
    preview: { headers },
    plugins: [
      before && {
        name: 'before',
        configurePreviewServer: ({ middlewares }) => void middlewares.use(before),
      },
    ],
    configFile: false,
    appType: 'mpa',
    base,
    build: { outDir: resolve(folder) },
  });
