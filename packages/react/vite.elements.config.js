import { defineConfig } from 'vite';
import browsers from '../../browsers.json' with { type: 'json' };

const target = Object.entries(browsers).map((browser) => browser.join(''));

/** Every game has a `game`, a `help` and a `bot`, so a chunk's name says whose it is. */
function chunkFileNames({ moduleIds }) {
  const games = new Set(moduleIds.flatMap((id) => /src\/games\/([^/]+)\//.exec(id)?.[1] ?? []));
  return [...games, '[name]-[hash].js'].join('-');
}

// Bundles the custom elements, with React and their styles, into a folder that any site can serve.
export default defineConfig({
  base: './',
  define: { 'process.env.NODE_ENV': '"production"' },
  build: {
    outDir: 'dist/browser',
    assetsDir: '',
    lib: { entry: { elements: 'src/elements/index.ts' }, formats: ['es'] },
    target,
    license: { fileName: 'LICENSES.md' },
    reportCompressedSize: false,
    rolldownOptions: {
      // No app bundles `'use client'` from here.
      checks: { moduleLevelDirective: false },
      output: { minify: true, comments: false, chunkFileNames },
    },
  },
});
