import css from '@eslint/css';
import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import { readdirSync } from 'node:fs';
import tseslint from 'typescript-eslint';
import { supportedCss, supportedScript } from './lint/supported-browsers.js';
import { translatableText } from './lint/translatable-text.js';

const tests = ['**/*.{test,spec,fixture}.{ts,tsx}'];
const games = readdirSync(`${import.meta.dirname}/packages`).filter(
  (name) => name !== 'core' && name !== 'react',
);

/** Lets `files` import the packages that `allowed` matches, and no other. */
function allowImports(files, allowed, ...morePatterns) {
  const patterns = [
    { regex: `^(?!\\.|(${allowed.join('|')})(/|$))`, message: 'See docs/architecture.md.' },
    {
      regex: `(^|/)(packages|apps)/|/(core|react|${games.join('|')})/(src|dist)/`,
      message: 'Import another package by its name.',
    },
    ...morePatterns,
  ];
  return { files, ignores: tests, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

const view = ['@games/core', 'xstate', '@xstate/react', 'react', 'framer-motion', 'zustand'];

// The folders of packages/react/src, and those that each may import. All may import i18n/,
// dom.ts, hooks.ts, listeners.ts and on-demand.ts.
const devices = ['motion', 'input', 'canvas', 'sound'];
const layers = {
  ...Object.fromEntries(['i18n', 'storage', ...devices].map((folder) => [folder, []])),
  runtime: ['storage', 'motion'],
  ui: ['storage', ...devices, 'runtime'],
  review: ['runtime', 'ui'],
  shell: ['storage', ...devices, 'runtime', 'ui', 'review'],
  inspector: ['motion', 'runtime', 'ui'],
  replay: ['runtime', 'ui'],
};
const folders = [...Object.keys(layers), 'kit', 'games', 'elements'];

/** Refuses relative imports of the folders of packages/react/src that are not `allowed`. */
function onlyFolders(allowed, ...others) {
  const refused = [...folders.filter((folder) => !allowed.includes(folder)), ...others];
  return { regex: `^(\\.\\./)+(${refused.join('|')})[/.]`, message: 'See docs/architecture.md.' };
}

const webStorage = ['localStorage', 'sessionStorage'];
const useAdapter = 'Only storage/web-storage.ts touches Web Storage. See docs/storage.md.';

const refuseWebStorage = (key) => webStorage.map((name) => ({ [key]: name, message: useAdapter }));

// What differs between the window that runs the script and one that shows the game.
const perWindow = `window self globalThis document navigator screen visualViewport innerWidth
  innerHeight devicePixelRatio matchMedia getComputedStyle getSelection addEventListener
  requestAnimationFrame cancelAnimationFrame ResizeObserver IntersectionObserver MutationObserver
  Node Element HTMLElement HTMLDialogElement HTMLInputElement SVGElement KeyboardEvent PointerEvent`;
const useOwnWindow = 'A game may be in a shadow root or in another window. See dom.ts.';

const exactMath = 'abs|ceil|clz32|floor|fround|imul|max|min|round|sign|sqrt|trunc';
const inexact = 'Engines differ here, so a record would not replay everywhere.';

const scripts = defineConfig(
  js.configs.recommended,
  {
    files: ['**/*.{ts,tsx}'],
    extends: [tseslint.configs.strict, tseslint.configs.stylistic],
  },
  {
    files: ['{apps,packages}/*/*/**/*.{ts,tsx}', 'examples/{catch,lights-out}/src/*.{ts,tsx}'],
    ignores: tests,
    extends: [tseslint.configs.strictTypeCheckedOnly, tseslint.configs.stylisticTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  // AssemblyScript has 64-bit integers.
  { files: ['apps/expert/assembly/**'], rules: { 'no-loss-of-precision': 'off' } },
  { files: ['{apps/hub,packages/react}/src/**'], extends: [reactHooks.configs.flat.recommended] },

  allowImports(['packages/core/src/**'], ['xstate']),
  allowImports(['packages/core/src/testing/**'], ['xstate', 'vitest', 'fast-check']),
  allowImports(['packages/react/src/**'], view),
  ...Object.entries(layers).map(([folder, allowed]) =>
    allowImports(
      [`packages/react/src/${folder}/**`],
      folder === 'inspector' ? [...view, '@dagrejs/dagre'] : view,
      onlyFolders([folder, 'i18n', ...allowed]),
    ),
  ),
  allowImports(['packages/react/src/elements/**'], [...view, 'react-dom']),
  ...games.flatMap((game) => [
    allowImports([`packages/${game}/src/**`], ['@games/core', 'xstate']),
    // A game here has what any other has: the kit.
    allowImports(
      [`packages/react/src/games/${game}/**`],
      [...view, `@games/${game}`],
      onlyFolders(['kit'], 'dom', 'hooks', 'listeners', 'on-demand', ...games),
    ),
  ]),
  allowImports(
    ['apps/hub/src/**'],
    [
      '@games',
      '@fontsource-variable',
      '@statelyai/inspect',
      '@xstate/react',
      'dailies',
      'idb',
      'react',
      'react-dom',
      'rooms',
      'socket.io-client',
      'uqr',
      'virtual:game-loaders',
      'xstate',
      'zustand',
    ],
  ),
  allowImports(
    ['apps/scores/src/**'],
    [
      ...['core', ...games].map((name) => `@games/${name}`),
      ...['node:\\w+', 'hono', '@hono/node-server', 'kysely', 'libsql', 'pg', 'piscina'],
      ...['dailies', 'ipaddr.js', 'p-limit', 'proxy-addr', 'xstate'],
      ...['rooms', 'socket.io', '@socket.io/postgres-adapter'],
    ],
  ),
  allowImports(
    ['apps/rooms/src/**'],
    [...['core', ...games].map((name) => `@games/${name}`), 'xstate'],
  ),

  {
    files: ['{apps/hub,packages/react}/src/**'],
    ignores: [...tests, 'packages/react/src/storage/web-storage.ts'],
    rules: {
      'no-restricted-globals': ['error', ...refuseWebStorage('name')],
      'no-restricted-properties': ['error', ...refuseWebStorage('property')],
    },
  },
  {
    files: ['packages/react/src/**'],
    // Storage is that of the window that runs the script, and saving ends when that window does.
    ignores: [
      ...tests,
      '**/*.worker.ts',
      'packages/react/src/{dom,hooks,runtime/saver,storage/web-storage}.ts',
    ],
    rules: {
      'no-restricted-globals': [
        'error',
        ...refuseWebStorage('name'),
        ...perWindow.split(/\s+/).map((name) => ({ name, message: useOwnWindow })),
      ],
      'no-restricted-properties': [
        'error',
        ...refuseWebStorage('property'),
        { property: 'activeElement', message: useOwnWindow },
      ],
    },
  },
  {
    files: ['packages/react/src/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: "ImportDeclaration[source.value='react'] [imported.name='useLayoutEffect']",
          message: 'React 18 warns of it on a server. Take it from hooks.ts.',
        },
      ],
    },
  },
  {
    files: ['core', ...games].map((name) => `packages/${name}/src/**`),
    ignores: tests,
    rules: {
      'no-restricted-globals': [
        'error',
        { name: 'Date', message: 'Rules count ticks.' },
        { name: 'globalThis', message: 'Rules depend on their arguments alone.' },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: 'ImportExpression', message: 'Import it at the top, where it is checked.' },
        { selector: ':not(MemberExpression) > Identifier[name="Math"]', message: inexact },
        { selector: '[operator=/^\\*\\*/]', message: inexact },
        {
          selector: `MemberExpression[object.name='Math'][property.name!=/^(${exactMath}|PI)$/]`,
          message: inexact,
        },
      ],
    },
  },
);

// What a supported browser may lack: each is either tested for, or only a refinement.
const optionalScript = [
  'Navigator.share',
  'Navigator.vibrate',
  'TouchEvent.touches',
  'TouchList.length',
];
const optionalCss = [
  'content-visibility',
  'scrollbar-color',
  'scrollbar-width',
  'text-size-adjust',
  'forced-color-adjust',
  'prefers-reduced-transparency',
];

const own = {
  rules: {
    'supported-css': supportedCss,
    'supported-script': supportedScript,
    'translatable-text': translatableText,
  },
};

export default defineConfig(
  globalIgnores(['**/dist', '**/test-results']),
  { files: ['**/*.{js,ts,tsx}'], extends: [scripts] },
  {
    files: ['{apps/hub,packages/*,examples/catch,examples/lights-out}/src/**/*.{ts,tsx}'],
    ignores: tests,
    plugins: { own },
    rules: { 'own/translatable-text': 'error', 'own/supported-script': ['error', optionalScript] },
  },
  {
    files: ['**/*.css'],
    language: 'css/css',
    languageOptions: { tolerant: true },
    plugins: { css, own },
    rules: { 'own/supported-css': ['error', optionalCss] },
  },
);
