import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig } from 'vite';
import { pages } from './site/pages.ts';

const address = {
  host: process.env.HOST ?? '127.0.0.1',
  ...(process.env.PORT && { port: Number(process.env.PORT), strictPort: true }),
};

export default defineConfig(({ command }) => ({
  // Relative addresses let the built site work under any path.
  base: './',
  appType: 'mpa',
  plugins: [react(), pages(process.env.BASE_PATH ?? '/')],
  // The dev server reads the packages' sources, so a change in any of them reloads the page.
  resolve: command === 'serve' ? { conditions: ['@games/source', ...defaultClientConditions] } : {},
  build: { cssTarget: ['chrome123', 'firefox120', 'safari17.5'], assetsInlineLimit: 0 },
  server: address,
  preview: address,
}));
