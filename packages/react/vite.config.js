import { defineConfig } from 'vite';

// Gathers the style sheets into dist/styles.css. The modules are compiled by tsc.
export default defineConfig({
  build: {
    lib: { entry: 'src/styles.css', formats: ['es'] },
    cssCodeSplit: true,
    // The first versions with light-dark(), which the themes are written in.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
  },
});
