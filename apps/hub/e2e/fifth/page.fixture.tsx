// The hub's own page for a game, with one more entry in the list of games.
import { Catch } from 'catch';
import { LightsOut } from 'lights-out';
import { createRoot } from 'react-dom/client';
import { games } from '../../src/game-list.ts';
import { loadGamePage } from '../../src/game/game-page.tsx';
import '../../src/styles/index.css';
import { catchGame, lightsOut } from './entries.ts';

const [game, Game] = location.search.includes('catch')
  ? [catchGame, Catch]
  : [lightsOut, LightsOut];
games.push(game);
void loadGamePage({ ...game, load: async () => Game }, games).then((page) => {
  createRoot(document.querySelector('#app')).render(page);
});
