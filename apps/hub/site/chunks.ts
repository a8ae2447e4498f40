import type { Plugin, Rolldown } from 'vite';

const GAME_ENTRY = /packages\/react\/dist\/([^/]+)\/index\.js$/;
/** framer-motion's small entry reaches its springs and curves through an index, but uses none. */
const SMALL_ENTRY = 'dom-mini.mjs';
const CURVES =
  /motion-dom.*[\\/]generators[\\/](?!utils.is-)|motion-utils.*[\\/]easing[\\/](?!utils)/;

/** The games that import a module, however indirectly, as soon as they load. */
function usersOf(id: string, graph: Rolldown.ChunkingContext): (string | undefined)[] {
  const reached = new Set([id]);
  for (const each of reached) {
    if (CURVES.test(id) && each.endsWith(SMALL_ENTRY)) continue;
    for (const importer of graph.getModuleInfo(each)?.importers ?? []) reached.add(importer);
  }
  return [...reached].map((each) => GAME_ENTRY.exec(each.replaceAll('\\', '/'))?.[1]);
}

/**
 * Left to itself, the bundler makes a chunk for each set of lazy parts that share a module. A game's
 * page then fetches some fifty, which compress badly. This gathers what the games need at once into
 * a few, named for the games that need them, and has each page's HTML ask for its own.
 *
 * @param heaviest The game whose page is nearest to its limit.
 */
export function chunks(games: string[], heaviest: string): Plugin {
  function name(id: string, graph: Rolldown.ChunkingContext): string | undefined {
    const all = usersOf(id, graph);
    const users = games.filter((game) => all.includes(game));
    // What that one shares with any other is too little for chunks of its own.
    if (users.length > 1 && users.includes(heaviest)) return 'games';
    return users.length > 0 ? ['for', ...users].join('.') : undefined;
  }
  const groups = [{ name: 'hub', tags: ['$initial' as const], priority: 1 }, { name }];

  return {
    name: 'hub-chunks',
    apply: 'build',
    config: () => ({
      build: {
        // Its tables of what each lazy part needs would be on every page.
        modulePreload: false,
        cssCodeSplit: false,
        rolldownOptions: {
          output: { codeSplitting: { includeDependenciesRecursively: false, groups } },
        },
      },
    }),
    // With no tables, and all styles in one sheet, Vite's loader has nothing to do.
    load: {
      order: 'pre',
      handler: (id) =>
        id === '\0vite/preload-helper.js' ? 'export const __vitePreload = (load) => load();' : null,
    },
    transformIndexHtml(_html, { path, bundle = {} }) {
      const game = games.find((id) => path === `/${id}/index.html`);
      const isNeeded = ({ name: chunk = '' }): boolean =>
        game !== undefined &&
        (['games', game].includes(chunk) ||
          (chunk.startsWith('for.') && chunk.split('.').includes(game)));
      return Object.values(bundle)
        .filter((file) => file.type === 'chunk' && isNeeded(file))
        .map(({ fileName }) => ({
          tag: 'link',
          attrs: { rel: 'modulepreload', href: `../${fileName}` },
          injectTo: 'head' as const,
        }));
    },
  };
}
