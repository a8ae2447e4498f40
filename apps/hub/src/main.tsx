import { StrictMode, type ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import { GamePage } from './game-page.tsx';
import { games } from './games.ts';
import { Message } from './message.tsx';
import { followSettings } from './settings.ts';

async function loadPage(id: string | undefined): Promise<ReactElement> {
  const game = games.find((entry) => entry.id === id);
  try {
    if (game) return <GamePage name={game.name} Game={await game.load()} />;
    const { Home } = await import('./home.tsx');
    return <Home />;
  } catch {
    return (
      <main>
        <Message title="This page did not load" action="Try again" href={location.search || './'}>
          A part of it could not be fetched. Check your connection. Your games are kept.
        </Message>
      </main>
    );
  }
}

const container = document.getElementById('app');
if (container) {
  followSettings();
  void loadPage(container.dataset.page).then((page) => {
    createRoot(container).render(<StrictMode>{page}</StrictMode>);
  });
}
