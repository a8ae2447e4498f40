import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import { readdirSync } from 'node:fs';
import tseslint from 'typescript-eslint';

const tests = ['**/*.{test,spec,fixture}.{ts,tsx}'];
const games = readdirSync(`${import.meta.dirname}/packages`).filter(
  (name) => name !== 'core' && name !== 'react',
);

/** Lets `files` import the packages that `allowed` matches, and no other. */
function room(files, allowed, ...morePatterns) {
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
const otherBoards = { regex: `\\.\\./(${games.join('|')})/`, message: 'Move it to shared/.' };

const exactMath = 'abs|ceil|clz32|floor|fround|imul|max|min|round|sign|sqrt|trunc';
const inexact = 'Engines differ here, so a record would not replay everywhere.';

export default defineConfig(
  globalIgnores(['**/dist', '**/test-results']),
  js.configs.recommended,
  {
    files: ['**/*.{ts,tsx}'],
    extends: [tseslint.configs.strict, tseslint.configs.stylistic],
  },
  {
    files: ['{apps,packages}/*/*/**/*.{ts,tsx}', 'examples/lights-out/src/*.{ts,tsx}'],
    ignores: tests,
    extends: [tseslint.configs.strictTypeCheckedOnly, tseslint.configs.stylisticTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  { files: ['{apps/hub,packages/react}/src/**'], extends: [reactHooks.configs.flat.recommended] },

  room(['packages/core/src/**'], ['xstate']),
  room(['packages/core/src/testing/**'], ['xstate', 'vitest', 'fast-check']),
  room(['packages/react/src/**'], view, otherBoards),
  room(['packages/react/src/inspector/**'], [...view, '@dagrejs/dagre'], otherBoards),
  ...games.flatMap((game) => [
    room([`packages/${game}/src/**`], ['@games/core', 'xstate']),
    room([`packages/react/src/${game}/**`], [...view, `@games/${game}`], otherBoards),
  ]),
  room(
    ['apps/hub/src/**'],
    [
      '@games',
      '@fontsource-variable',
      '@statelyai/inspect',
      '@xstate/react',
      'react',
      'react-dom',
      'virtual:game-loaders',
      'xstate',
      'zustand',
    ],
  ),
  room(
    ['apps/scores/src/**'],
    [
      ...['core', ...games].map((name) => `@games/${name}`),
      ...['node:\\w+', 'hono', '@hono/node-server', 'kysely', 'libsql', 'pg', 'piscina'],
    ],
  ),

  {
    files: ['packages/react/src/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: "ImportDeclaration[source.value='react'] [imported.name='useLayoutEffect']",
          message: 'React 18 warns of it on a server. Take it from shared/use-layout-effect.ts.',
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
