import { act, fireEvent } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { mountGame, wait } from '../testing/mount.fixture.tsx';
import { Game2048 } from './2048/index.ts';
import { BubbleJam } from './bubble-jam/index.ts';
import { Dig } from './dig/index.ts';
import { Emojinos } from './emojinos/index.ts';

const loaded = () => act(() => vi.dynamicImportSettled());

/** A made-up language with no Latin letter. It keeps the names of the values. */
async function foreignLabels(id) {
  const { default: catalogue } = await import(`../../labels/${id}.json`);
  const foreign = (text) => text.replace(/(\{\w+\})|[a-z]/gi, (_, slot) => slot ?? 'ж');
  const labels = Object.entries(catalogue).map(([english]) => [english, foreign(english)]);
  return { ...Object.fromEntries(labels), '{date}': () => '25.12.' };
}

/** The words that can be seen or heard. Single letters name keys. */
function englishIn(root) {
  const texts = [...root.querySelectorAll(':not(textarea)')].flatMap((element) => [
    ...['aria-label', 'title', 'placeholder', 'data-key'].map(
      (name) => element.getAttribute(name) ?? '',
    ),
    ...[...element.childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.data : '')),
  ]);
  return texts.filter((text) => /[a-z]{2}/i.test(text));
}

test.each([
  ['2048', Game2048, undefined],
  ['2048', Game2048, { board: '2 4 8\n16 32 64\n2 4 8' }],
  ['dig', Dig, { difficulty: 'hard' }],
  ['dig', Dig, { board: 'r G\nR G\nG B' }],
  ['bubble-jam', BubbleJam, { mode: 'adventure' }],
  ['bubble-jam', BubbleJam, { mode: 'timed', board: '' }],
  ['emojinos', Emojinos, undefined],
  ['emojinos', Emojinos, { level: 1 }],
  ['emojinos', Emojinos, { mode: 'duel' }],
  ['emojinos', Emojinos, { mode: 'sandbox', board: '🌱' }],
])('%# %s shows no English when every label is given', async (id, Game, config) => {
  const game = mountGame(Game, { seed: 'a', config, labels: await foreignLabels(id) });
  const found = new Set();
  const look = async () => {
    await loaded();
    for (const text of englishIn(game.root())) found.add(text);
  };

  for (const key of ['b', 'ArrowDown', 'ArrowLeft', 'Enter', 'ArrowUp', 'ArrowDown']) {
    game.key({ key, code: key });
    await look();
    wait(800);
    await look();
  }
  const all = (selector) => [...game.root().querySelectorAll(selector)];
  const TOOLS = '.gh-menu > button:not(.gh-new), .gh-emo-hand > button, .gh-emo-edit';
  const openMenu = () => fireEvent.click(all('.gh-actions > [aria-haspopup]')[0]);
  openMenu();
  await look();
  for (const index of all(TOOLS).keys()) {
    // An earlier press may have shortened the menu.
    fireEvent.click(all(TOOLS)[index] ?? game.root());
    await look();
    for (const inner of game
      .root()
      .querySelectorAll('.gh-emo-drafts button, .gh-emo-views button')) {
      fireEvent.click(inner);
      await look();
    }
    for (const close of all('.gh-sheet-head button')) fireEvent.click(close);
    openMenu();
  }
  expect([...found]).toEqual([]);
});
