// The hub's own page for a game, on an entry that the hub does not list.
import { createRoot } from 'react-dom/client';
import { readAddress } from '../../src/address.ts';
import { GamePage } from '../../src/game-page.tsx';
import '../../src/styles/index.css';
import { game } from './lights-out.ts';

void Promise.all([game.load(), readAddress(location, game)]).then(([Game, address]) => {
  createRoot(document.querySelector('#app')).render(<GamePage {...{ game, Game, address }} />);
});
