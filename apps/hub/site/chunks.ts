import type { Plugin, Rolldown } from 'vite';

const GAME_ENTRY = /packages\/react\/dist\/games\/([^/]+)\/index\.js$/;
/** Every game reaches all of framer-motion through its index, but `Motion` uses only these parts. */
const MOTION = /motion[\\/]motion\.js$/;
const BEYOND_MOTION =
  /motion-(dom|utils)[\\/]dist(?!.*(waapi|effects.style|supports|is-bezier|memo))/;
const SHARED = /packages[\\/](core|react[\\/]dist[\\/](?!games))|node_modules/;
const KIT = /react[\\/]dist[\\/]kit[\\/]index\.js$/;

/** Lazy modules that a game's page fetches at once, as it opens or as play begins. Each request costs it time. */
const TOGETHER = {
  modes: /emojinos.(mode-parts|modes.titles|panels.mode-scores|dist.modes.levels)\./,
  descent: /games.dig.descent.(?!end|help|lesson|music|sounds)/,
  stars: /react.dist.(ui.(stars|use-save-stars)|storage.progress)\./,
  today: /hub.src.(daily.(today-panel|summary)|calendar|ui.use-now)\./,
  daily: /hub.src.(daily.(open-daily|challenge)|format)\.|dailies.(src|dist).(daily|twists)\./,
  lesson: /react.dist.(shell.lesson|runtime.(tutorial-machine|use-session-child))\./,
  sound: /react.dist.(shell.(devices|missed-play)|sound.(mixer|sound|speaker))\./,
};

/** Dig's par comes through the same index as its bot, which only a hint or a review needs. */
const DIG_BOT = /dig.dist.bot.(index|bot|descent|evaluate)\./;

/** The names that a module imports or re-exports from a file. */
function namesFrom(code: string | null | undefined, file: string): string[] {
  const statements = [...(code ?? '').matchAll(/\{([^{}]*)\} from ['"]([^'"]+)['"]/g)];
  return statements.flatMap(([, names = '', from = '']) =>
    from.endsWith(file) ? (names.match(/\w+/g) ?? []) : [],
  );
}

/** Every game imports the kit's index, so this looks through it to the modules that use `id`. */
function importersOf(id: string, graph: Rolldown.ChunkingContext): string[] {
  return (graph.getModuleInfo(id)?.importers ?? []).flatMap((importer) => {
    const kit = KIT.test(importer) ? graph.getModuleInfo(importer) : null;
    if (!kit) return [importer];
    const exported = namesFrom(kit.code, id.replaceAll('\\', '/').replace(/.*\/dist/, ''));
    return kit.importers.filter((user) =>
      namesFrom(graph.getModuleInfo(user)?.code, 'kit/index.js').some((name) =>
        exported.includes(name),
      ),
    );
  });
}

/** The games that import a module, however indirectly, as soon as they load. */
function usersOf(id: string, graph: Rolldown.ChunkingContext): (string | undefined)[] {
  const reached = new Set([id]);
  for (const each of reached) {
    if (BEYOND_MOTION.test(id) && MOTION.test(each)) continue;
    for (const importer of importersOf(each, graph)) reached.add(importer);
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
    if ([DIG_BOT, ...Object.values(TOGETHER)].some((test) => test.test(id))) return undefined;
    const all = usersOf(id, graph);
    const users = games.filter((game) => all.includes(game));
    // What that one shares with any other is too little for chunks of its own.
    if (users.length > 1 && users.includes(heaviest)) return 'games';
    // Another game's lazy parts may need a shared module, and must not fetch this game with it.
    const isShared = users.length === 1 && SHARED.test(id);
    return users.length > 0 ? ['for', ...users, ...(isShared ? ['kit'] : [])].join('.') : undefined;
  }
  const groups = [
    { name: 'hub', tags: ['$initial' as const], priority: 1 },
    { name },
    ...Object.entries(TOGETHER).map(([name, test]) => ({ name, test })),
  ];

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
        (chunk === 'games' || (chunk.startsWith('for.') && chunk.split('.').includes(game)));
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
