import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { Game2048 } from '../games/2048/index.ts';
import { BubbleJam } from '../games/bubble-jam/index.ts';
import { Dig } from '../games/dig/index.ts';
import { Emojinos } from '../games/emojinos/index.ts';

describe.each([Game2048, Dig, BubbleJam, Emojinos])('game %# with no DOM', (Game) => {
  const html = (props) => renderToString(createElement(Game, props));

  test('renders the game of a seed, the same each time', () => {
    expect(html({ seed: 'a', storageKey: 'test' })).toMatch(/data-state="idle".*New game/);
    expect(html({ seed: 'a' })).toBe(html({ seed: 'a' }));
  });

  test.each([{}, { seed: 'a', config: 7 }, { record: {} }, { seed: 'a', storage: {} }])(
    'renders an empty board for %j',
    (props) => {
      expect(html(props)).toMatch(/data-state="loading".*gh-empty/);
    },
  );
});

test('a tile renderer that throws leaves an empty board', () => {
  const renderTile = () => {
    throw new Error('No tile.');
  };
  expect(renderToString(createElement(Game2048, { seed: 'a', renderTile }))).toContain('gh-empty');
});
