import { readdirSync } from 'node:fs';
import { defineConfig } from 'vite';
import browsers from '../../browsers.json' with { type: 'json' };

const sheets = readdirSync(`${import.meta.dirname}/src`, { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /^(games\/[^/]+\/)?styles\.css$/.test(file));

// Gathers the style sheet of each game, and the one of all. The modules are compiled by tsc.
export default defineConfig({
  build: {
    lib: {
      entry: Object.fromEntries(sheets.map((file) => [file.slice(0, -4), `src/${file}`])),
      formats: ['es'],
    },
    rolldownOptions: { output: { assetFileNames: '[name][extname]' } },
    cssCodeSplit: true,
    cssTarget: Object.entries(browsers).map((browser) => browser.join('')),
  },
});
