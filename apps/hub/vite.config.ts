import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig } from 'vite';
import browsers from '../../browsers.json' with { type: 'json' };
import { chunks } from './site/chunks.ts';
import { offline, pages } from './site/pages.ts';
import { phrases } from './site/phrases.ts';
import { games } from './src/game-list.ts';

const address = {
  host: process.env.HOST ?? '127.0.0.1',
  ...(process.env.PORT && { port: Number(process.env.PORT), strictPort: true }),
};

// React 18 is 13 kB lighter on every page. The unit tests and the embedding tests run React 19.
const react18 = { react: 'react-18', 'react-dom': 'react-dom-18' };

// The dev server reads the packages' sources, so a change in any of them reloads the page.
const fromSource = {
  conditions: ['@games/source', ...defaultClientConditions],
  alias: {
    ...react18,
    // An @import in a style sheet heeds no condition.
    '@games/react/styles.css': `${import.meta.dirname}/node_modules/@games/react/src/styles.css`,
  },
};

export default defineConfig(({ command }) => ({
  // Relative addresses let the built site work under any path.
  base: './',
  appType: 'mpa',
  plugins: [
    react(),
    pages({ basePath: process.env.BASE_PATH ?? '/', scoresUrl: process.env.SCORES_URL }),
    chunks(
      games.map(({ id }) => id),
      'emojinos',
    ),
    phrases(),
    offline(),
  ],
  resolve: {
    ...(command === 'serve' ? fromSource : { alias: react18 }),
    dedupe: Object.values(react18),
  },
  build: {
    target: Object.entries(browsers).map((browser) => browser.join('')),
    assetsInlineLimit: 0,
  },
  // There is no HTML file for it to start from.
  optimizeDeps: { entries: ['src/main.tsx'] },
  server: address,
  preview: address,
}));
