import { defineConfig } from 'vite';
import browsers from '../../browsers.json' with { type: 'json' };

// Gathers the style sheets into dist/styles.css. The modules are compiled by tsc.
export default defineConfig({
  build: {
    lib: { entry: 'src/styles.css', formats: ['es'] },
    cssCodeSplit: true,
    cssTarget: Object.entries(browsers).map((browser) => browser.join('')),
  },
});
