import { onStorageFull } from '@games/react/storage';
import { StrictMode, type ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import { readAddress } from './address.ts';
import { GamePage } from './game-page.tsx';
import type { GameEntry } from './games/entry.ts';
import { dropOldestReplay } from './history/room.ts';
import { keysFrom, OUTBOX_PREFIX } from './keys.ts';
import { keepOffline } from './offline.ts';
import { Message } from './parts/message.tsx';
import { Toast } from './parts/toast.tsx';
import { scoreServer } from './scores/server.ts';
import { followSettings } from './settings/settings.ts';

const entries = import.meta.glob<GameEntry>(['./games/*.ts', '!**/{entry,list}.ts'], {
  import: 'game',
});

async function loadPage(id = ''): Promise<ReactElement> {
  try {
    const game = await entries[`./games/${id}.ts`]?.();
    if (game) {
      const [Game, address] = await Promise.all([game.load(), readAddress(location, game)]);
      return <GamePage game={game} Game={Game} address={address} />;
    }
    if (id === 'embed') {
      const { EmbedPage } = await import('./embed/embed-page.tsx');
      return <EmbedPage />;
    }
    if (id === 'history') {
      const { HistoryPage } = await import('./history/history-page.tsx');
      return <HistoryPage />;
    }
    if (id === 'scores') {
      const { ScoresPage } = await import('./scores/scores-page.tsx');
      return <ScoresPage />;
    }
    const { Home } = await import('./home/home.tsx');
    return <Home />;
  } catch {
    return (
      <main>
        <Message title="This page did not load" action="Try again">
          A part of it could not be fetched. Check your connection. Your games are kept.
        </Message>
      </main>
    );
  }
}

const container = document.getElementById('app');
if (container) {
  followSettings();
  onStorageFull(dropOldestReplay);
  if (scoreServer() && keysFrom(OUTBOX_PREFIX).length > 0) {
    import('./scores/outbox.ts').then(
      ({ sendWaiting }) => {
        sendWaiting();
      },
      () => undefined,
    );
  }
  // A link that differs from the open page only in its fragment does not load by itself.
  addEventListener('hashchange', () => {
    location.reload();
  });
  const drawn = loadPage(container.dataset.page).then((page) => {
    createRoot(container).render(
      <StrictMode>
        {page}
        <Toast />
      </StrictMode>,
    );
  });
  keepOffline(drawn);
}
