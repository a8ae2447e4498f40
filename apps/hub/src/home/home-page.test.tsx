import { prerender } from 'react-dom/static';
import { expect, test, vi } from 'vitest';
import { dayOf } from '../calendar.ts';
import { gameEntry, games } from '../game-list.ts';

const inPlay = vi.hoisted(() => []);
vi.mock('@games/react/storage', async (original) => ({
  ...(await original()),
  gamesInPlay: () => inPlay,
}));

const loadRules = async () => ({ id: 'catch', version: 1 });
games.push(
  gameEntry({ tagline: 'One more.', id: 'catch', name: 'Catch', module: 'catch', loadRules }),
);
const { default: HomePage } = await import('./home-page.tsx');

async function homePage() {
  const page = document.createElement('div');
  page.innerHTML = await new Response((await prerender(<HomePage />)).prelude).text();
  return page;
}

test('a fifth game gets a card, and a newcomer’s cards lead to the first levels', async () => {
  const page = await homePage();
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

test('each of today’s dailies in play has one link that resumes it', async () => {
  const day = dayOf(Date.now());
  const save = (game, seed, config) => ({
    game,
    seed,
    props: { seed, ...(config && { config }) },
    config: config ?? { size: 4 },
    score: 8,
    moves: 3,
    savedAt: Date.now(),
  });
  inPlay.push(
    save('bubble-jam', `twist-${day}`, { mode: 'timed', sprint: 3 }),
    save('catch', `daily-${day}`),
    save('2048', `daily-${day}`),
  );
  const links = [...(await homePage()).querySelectorAll('a')];
  inPlay.length = 0;
  expect(
    links.flatMap((link) => (/Continue/.test(link.textContent) ? link.getAttribute('href') : [])),
  ).toEqual([`bubble-jam/?daily=${day}`, `catch/?daily=${day}`, `2048/?seed=daily-${day}`]);
});
