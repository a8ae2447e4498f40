import { build, type Rolldown } from 'vite';
import { HUB } from '../host.ts';

const ENTRY = `${HUB}/entry.js`;

/** Builds, for production, a React app that shows one component. Returns the app's files. */
export async function bundleOf(game?: {
  id: string;
  component: string;
}): Promise<Rolldown.RolldownOutput['output']> {
  const code = `
    import { jsx } from 'react/jsx-runtime';
    import { createRoot } from 'react-dom/client';
    ${game ? `import { ${game.component} as Shown } from '@games/react/${game.id}';` : 'const Shown = "p";'}
    ${game ? `import '@games/react/${game.id}.css';` : ''}
    createRoot(document.querySelector('main')).render(jsx(Shown, { seed: 'a' }));`;
  const entry = {
    name: 'entry',
    resolveId: (id: string) => (id === ENTRY ? id : undefined),
    load: (id: string) => (id === ENTRY ? code : undefined),
  };
  const { output } = (await build({
    root: HUB,
    configFile: false,
    logLevel: 'silent',
    plugins: [entry],
    build: { write: false, rolldownOptions: { input: ENTRY } },
  })) as Rolldown.RolldownOutput;
  return output;
}
