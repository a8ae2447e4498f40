import * as game2048 from '@games/2048';
import { readRuleLines } from '@games/emojinos/language';
import { useState } from 'react';
import { expect, test } from 'vitest';
import de, { dig } from '../i18n/locales/de.ts';
import es from '../i18n/locales/es.ts';
import ja from '../i18n/locales/ja.ts';
import { english, translator } from '../i18n/translator.ts';
import { ReplayControls } from '../replay/index.ts';
import { mountGame } from '../testing/mount.fixture.tsx';
import { recordOf } from '../testing/record.fixture.ts';
import { Game2048 } from './2048/index.ts';
import { BubbleJam } from './bubble-jam/index.ts';
import { Dig } from './dig/index.ts';
import { translateError } from './emojinos/editor/errors.ts';
import { parseRules } from './emojinos/editor/work.ts';
import { Emojinos } from './emojinos/index.ts';

test.each([Game2048, Dig, BubbleJam, Emojinos])('game %# follows its locale in play', (Game) => {
  const game = mountGame(Game, { seed: 'a' });
  expect(game.root().hasAttribute('lang')).toBe(false);
  game.update({ seed: 'a', locale: es });
  expect(game.root().lang).toBe('es');
  expect(game.getByRole('button', { name: 'Menú' })).toBeDefined();
});

test('a label takes the place of one phrase, and a screen reader hears the locale', () => {
  const config = { board: '512 512 .\n. . .\n. . .', goal: 2048 };
  const game = mountGame(Game2048, { config, locale: de, labels: { Score: 'Punktestand' } });
  game.key({ key: 'ArrowLeft' });
  expect(game.figure('Punktestand')).toBe('1.024');
  expect(game.said()).toMatch(/^Nach links geschoben\..*Punktestand: 1024\./);
});

test('Dig keeps its name, and its clock has the locale’s decimal sign', () => {
  const game = mountGame(Dig, { seed: 'a', locale: dig });
  expect(game.figure('Zeit')).toBe('0,00');
  expect(game.getByText('Dig')).toBeDefined();
  expect(game.getByRole('button', { name: 'Graben' })).toBeDefined();
});

test.each(['de', { default: de }, { lang: 'no such', labels: {} }, { lang: 'de' }])(
  'bad locale %# is refused inside the game’s box',
  (locale) => {
    const game = mountGame(Game2048, { locale });
    expect(game.state()).toBe('error');
    expect(game.root().textContent).toContain('locale must be a locale, such as');
  },
);

test('the replay controls take a locale and labels', () => {
  const record = recordOf(game2048.rules, (state) => game2048.rules.moves(state)[0], 5);
  function Viewer() {
    const [actor, setActor] = useState();
    return (
      <>
        <Game2048 record={record} readOnly onActor={setActor} />
        {actor && <ReplayControls actor={actor} locale={ja} labels={{ Faster: '加速' }} />}
      </>
    );
  }
  const viewer = mountGame(Viewer);
  expect(viewer.getByRole('group', { name: 'リプレイ' }).closest('[lang]').lang).toBe('ja');
  expect(viewer.getByRole('slider', { name: '手数' })).toBeDefined();
  for (const name of ['コマ戻し', '遅く', '加速'])
    expect(viewer.getByRole('button', { name })).toBeDefined();
});

const BAD_RULES = [
  '🌱 🌻',
  '🌱 -> 🌻 -> 🌱',
  '🌱 -> 🌻 +9999999',
  '🌱 +1 -> 🌻',
  ':x: -> 🌻',
  '🌱 up -> 🌻',
  'ж -> 🌻',
  '. -> 🌻',
  '🌱 -> 🌻 🌻',
  '🌱 🌱 -> 🌻',
  `${'🌱'.repeat(9)} -> ${'🌻'.repeat(9)}`,
  '🌱 -> 🟥',
  '🌱 -> 🌻\n'.repeat(501),
  'x'.repeat(100_001),
];

test.each(BAD_RULES.map((text, index) => [index, text]))(
  'the error in typed rule %i is translated, and stays as it is in English',
  (_, text) => {
    const [message] = parseRules(text).errors;
    expect(translateError(english, message)).toBe(message);
    const translated = translateError(translator({}, ja), message);
    expect(translated.replace(/"up"|up, down.*vertical|kB/, '')).not.toMatch(/[a-z]{2}/i);
  },
);

test('a rule’s error keeps its line, its plural and what was typed', () => {
  const causes = readRuleLines('\n🌱 -> 🌻 🌻\nrain -> 🌻').flatMap((line) => line.causes);
  expect(causes.map((cause) => translateError(translator({}, de), cause))).toEqual([
    expect.stringMatching(/^Zeile 2: Vor dem Pfeil steht 1 Feld, danach 2\./),
    expect.stringMatching(/^Zeile 3: "rain" ist weder ein Emoji/),
  ]);
});
