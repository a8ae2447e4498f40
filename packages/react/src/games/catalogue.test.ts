import * as bubbleJam from '@games/bubble-jam';
import * as emojinos from '@games/emojinos';
import { DIRECTIONS } from '@games/emojinos/language';
import { expect, test } from 'vitest';
import { phrasesIn } from '../i18n/catalogue.fixture.ts';
import { CATALOGUE } from './emojinos/editor/picker.tsx';
import { NAMES } from './emojinos/tile.tsx';

const SOURCE = `${import.meta.dirname}/..`;
const SHARED = ['i18n', 'replay', 'review', 'runtime', 'shell', 'storage', 'ui'];

const inFolder = (folder) => phrasesIn(`${SOURCE}/${folder}`);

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
      ...new Set([...SHARED.flatMap(inFolder), ...inFolder(`games/${game}`), ...DATA[game]]),
    ].sort();
    const catalogue = Object.fromEntries(
      phrases.map((phrase) => [phrase, phrase.replace(/ @\w+$/, '')]),
    );
    await expect(`${JSON.stringify(catalogue, null, 2)}\n`).toMatchFileSnapshot(
      `../../labels/${game}.json`,
    );
  },
);
