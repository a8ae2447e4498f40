import { expect, test } from 'vitest';
import { faultsIn } from '../../../../packages/react/src/i18n/catalogue.fixture.ts';
import { games } from '../game-list.ts';
import { modesOf } from '../modes/list.ts';
import { translateName } from '../names.ts';
import { setLocale } from '../translate.ts';
import { HUB_PHRASES } from './catalogue.fixture.ts';
import ja from './ja.ts';

test.each(['de', 'es', 'ja'])(
  'the hub has every phrase in %s, with its values, and no other',
  async (lang) => {
    const { own } = await import(`./${lang}.ts`);
    expect(faultsIn(own, HUB_PHRASES)).toEqual([]);
  },
);

test.each(games)('the names that the history stores for $name are translated', async (game) => {
  setLocale({ lang: 'ja', labels: ja });
  const rules = await game.loadRules();
  const modes = modesOf(game.id).flatMap((mode) => mode.variants ?? mode);
  const configs = modes.map(({ config }) => config);
  if (game.id === '2048') configs.push({ size: 6, spawns: 3 });
  if (game.id === 'bubble-jam') configs.push({ mode: 'adventure', level: 2, pace: 'relaxed' });
  const names = configs
    .map(rules.parseConfig)
    .flatMap((config) => [game.modeOf(config), game.highlightOf?.(rules.start(config, 'a')) ?? '']);
  expect(names.map(translateName).filter((name) => /[a-z]/i.test(name))).toEqual([]);
});
