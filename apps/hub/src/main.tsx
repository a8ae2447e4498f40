import { keepOldSaves, listKeys } from '@games/react/storage';
import { StrictMode, type ComponentType, type ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import { gameLoaders } from 'virtual:game-loaders';
import { restoreFragment } from './address.ts';
import { loadGamePage } from './game/game-page.tsx';
import { endedKeys, historyKeys, outboxKeys, STORAGE_KEY } from './keys.ts';
import { enableOffline } from './offline.ts';
import { syncSettings } from './settings/settings.ts';
import { ErrorBoundary, ErrorMessage, Toast } from './ui/messages.tsx';

/** Storage with no more keys than this is within every limit of upkeep.ts. */
const FEW_KEYS = 100;

function importPage(id?: string): Promise<{ default: ComponentType }> {
  if (id === 'calendar') return import('./daily/calendar-page.tsx');
  if (id === 'move') return import('./daily/move-page.tsx');
  if (id === 'embed') return import('./embed/embed-page.tsx');
  if (id === 'history') return import('./history/history-page.tsx');
  if (id === 'scores') return import('./scores/scores-page.tsx');
  return import('./home/home-page.tsx');
}

async function loadPage(id?: string): Promise<ReactElement> {
  try {
    const game = gameLoaders.find((each) => each.id === id);
    if (game) return await loadGamePage(game, gameLoaders);
    const { default: Page } = await importPage(id);
    return <Page />;
  } catch {
    return (
      <main>
        <ErrorMessage title="This page did not load" action="Try again">
          A part of it could not be fetched. Check your connection. Your games are kept.
        </ErrorMessage>
      </main>
    );
  }
}

const BROKEN = (
  <main>
    <ErrorMessage title="This page broke" action="Reload">
      Your games are kept.
    </ErrorMessage>
  </main>
);

const container = document.getElementById('app');
if (container) {
  // Some hosts redirect `/2048/` to `/2048`, from where every relative link would miss.
  if (location.pathname.endsWith(`/${container.dataset.page ?? '/'}`)) {
    history.replaceState(null, '', `${location.pathname}/${location.search}${location.hash}`);
  }
  restoreFragment();
  syncSettings();
  keepOldSaves(STORAGE_KEY, async (...save) =>
    (await import('./history/waiting.ts')).keepSave(...save),
  );
  if (listKeys().length > FEW_KEYS || historyKeys.ids().length + endedKeys.ids().length > 0) {
    import('./upkeep.ts').then((upkeep) => upkeep.runUpkeep()).catch(() => undefined);
  }
  if (outboxKeys.ids().length > 0) {
    import('./scores/outbox.ts').then(
      (outbox) => {
        outbox.flushOutbox();
      },
      () => undefined,
    );
  }
  // The browser does not load a link that differs from the open page only in its fragment.
  addEventListener('hashchange', () => {
    location.reload();
  });
  const rendered = loadPage(container.dataset.page).then((page) => {
    createRoot(container).render(
      <StrictMode>
        <ErrorBoundary fallback={BROKEN}>{page}</ErrorBoundary>
        <Toast />
      </StrictMode>,
    );
  });
  enableOffline(rendered);
} else {
  // The 404 page has no app. A chat may have changed the address of a page that exists.
  void import('./links/delivered.ts').then(({ intendedAddress }) => {
    const folders = [
      ...gameLoaders.map(({ id }) => id),
      'calendar',
      'move',
      'embed',
      'history',
      'scores',
    ];
    const address = intendedAddress(location.href, document.baseURI, folders);
    if (address) location.replace(address);
  });
}
