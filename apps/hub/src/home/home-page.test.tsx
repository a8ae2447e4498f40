import { prerender } from 'react-dom/static';
import { expect, test } from 'vitest';
import { gameEntry, games } from '../game-list.ts';

test('a fifth game gets a card, and a newcomer’s cards lead to the first levels', async () => {
  const loadRules = async () => ({ id: 'catch', version: 1 });
  games.push(gameEntry({ id: 'catch', name: 'Catch', module: 'catch', loadRules }));
  const { default: HomePage } = await import('./home-page.tsx');
  const page = document.createElement('div');
  page.innerHTML = await new Response((await prerender(<HomePage />)).prelude).text();
  const cards = [...page.querySelectorAll('.hub-card')];
  expect(cards.map((card) => card.getAttribute('href'))).toEqual([
    '2048/',
    'dig/',
    'bubble-jam/?mode=adventure&level=1',
    'emojinos/?mode=puzzle&level=1',
    'catch/',
  ]);
  expect(page.querySelectorAll('.hub-modes')).toHaveLength(4);
});
