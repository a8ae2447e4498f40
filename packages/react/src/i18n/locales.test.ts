import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { faultsIn } from './catalogue.fixture.ts';

const GAMES = { game2048: '2048', dig: 'dig', bubbleJam: 'bubble-jam', emojinos: 'emojinos' };

const phrasesOf = (id) =>
  Object.keys(JSON.parse(readFileSync(`${import.meta.dirname}/../../labels/${id}.json`, 'utf8')));

describe.each(['de', 'es', 'ja'])('the locale %s', async (lang) => {
  const locales = await import(`./locales/${lang}.ts`);

  test('has every phrase, with its values, and no other', () => {
    const all = [...new Set(Object.values(GAMES).flatMap(phrasesOf))];
    expect(faultsIn(locales.default.labels, all)).toEqual([]);
    expect(locales.default.lang).toBe(lang);
  });

  test.each(Object.entries(GAMES))('has every phrase of %s in its export', (name, id) => {
    expect(phrasesOf(id).filter((phrase) => !(phrase in locales[name].labels))).toEqual([]);
  });
});

test('a translation is faulted for what it lacks, gets wrong or has left over', () => {
  const phrases = ['Undo', 'Best {score}', '{count} [move|moves]', 'Goal'];
  const labels = {
    'Best {score}': 'Rekord {punkte}',
    '{count} [move|moves]': '{count} [Zug]',
    Goal: 'Ziel',
    Gone: 'Weg',
  };
  expect(faultsIn(labels, phrases)).toEqual([
    'missing: Undo',
    'wrong values: Best {score}',
    'wrong plural or ending: {count} [move|moves]',
    'stale: Gone',
  ]);
});

test('a misspelt key does not compile as ExactLabels, and still does as Labels', () => {
  const file = `${import.meta.dirname}/example.ts`;
  const code = `
    import type { ExactLabels } from './define-locale.ts';
    import type { Labels } from './translator.ts';
    export const right: Labels = { 'New game': 'Neu' } satisfies ExactLabels;
    export const loose: Labels = { 'New Game': 'Neu' };
    export const wrong: Labels = { 'New Game': 'Neu' } satisfies ExactLabels;`;
  const options = {
    strict: true,
    noEmit: true,
    allowImportingTsExtensions: true,
    lib: ['lib.es2023.d.ts'],
    types: [],
  };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (name) => (name === file ? code : readFile(name));
  const program = ts.createProgram([file], options, host);
  const errors = program.getSemanticDiagnostics(program.getSourceFile(file));
  expect(errors.map(({ start }) => start)).toEqual([code.lastIndexOf("'New Game'")]);
});
