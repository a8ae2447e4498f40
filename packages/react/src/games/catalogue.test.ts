import * as bubbleJam from '@games/bubble-jam';
import * as emojinos from '@games/emojinos';
import { DIRECTIONS } from '@games/emojinos/language';
import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { CATALOGUE } from './emojinos/editor/picker.tsx';
import { NAMES } from './emojinos/tile.tsx';

const SOURCE = `${import.meta.dirname}/..`;
const SHARED = ['i18n', 'runtime', 'shell', 'storage', 'ui'];

/** The first argument of each call of `t` or `phrase` in a folder. */
function phrasesIn(folder) {
  const files = readdirSync(`${SOURCE}/${folder}`, { recursive: true }).filter((name) =>
    /(?<!test|fixture|default-end)\.tsx?$/.test(name),
  );
  const found = [];
  function visit(node) {
    const isMarked = ts.isCallExpression(node) && /^(t|phrase)$/.test(node.expression.text);
    if (isMarked && ts.isStringLiteral(node.arguments[0])) found.push(node.arguments[0].text);
    ts.forEachChild(node, visit);
  }
  for (const name of files) {
    visit(ts.createSourceFile(name, readFileSync(`${SOURCE}/${folder}/${name}`, 'utf8'), 'Latest'));
  }
  return found;
}

const storiesOf = (config, version) =>
  emojinos.rules
    .start(emojinos.rules.parseConfig(config), '', version)
    .rules.flatMap(({ story }) => story ?? []);

/** Phrases that come as data. */
const DATA = {
  2048: [],
  dig: [],
  'bubble-jam': bubbleJam.levels.map(({ name }) => name),
  emojinos: [
    ...[1, 2].flatMap((version) =>
      emojinos
        .levelsOf(version)
        .flatMap(({ name, chapter }, index) => [
          name,
          chapter,
          ...storiesOf({ level: index + 1 }, version),
        ]),
    ),
    ...storiesOf({}),
    ...DIRECTIONS,
    ...NAMES.values(),
    ...Object.entries(CATALOGUE).flatMap(([group, tiles]) => [
      group,
      ...tiles.map(([, name]) => name),
    ]),
  ],
};

test.each(Object.keys(DATA))(
  'labels/%s.json has every phrase. If not, run `pnpm generate`',
  async (game) => {
    const phrases = [
      ...new Set([...SHARED.flatMap(phrasesIn), ...phrasesIn(`games/${game}`), ...DATA[game]]),
    ].sort();
    const catalogue = Object.fromEntries(phrases.map((phrase) => [phrase, phrase]));
    await expect(`${JSON.stringify(catalogue, null, 2)}\n`).toMatchFileSnapshot(
      `../../labels/${game}.json`,
    );
  },
);
