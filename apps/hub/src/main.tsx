import { keepOldSaves, listKeys } from '@games/react/storage';
import {
  cloneElement,
  startTransition,
  StrictMode,
  type ComponentType,
  type ReactElement,
} from 'react';
import { createRoot } from 'react-dom/client';
import { gameLoaders } from 'virtual:game-loaders';
import { restoreFragment } from './address.ts';
import { loadGamePage } from './game/game-page.tsx';
import { endedKeys, historyKeys, outboxKeys, STORAGE_KEY } from './keys.ts';
import { enableOffline } from './offline.ts';
import { fetchLocale, showLocale } from './settings/language.ts';
import { syncSettings, useSettings, type Settings } from './settings/settings.ts';
import { getLocale, t } from './translate.ts';
import { ErrorBoundary, ErrorMessage, showToast, Toast } from './ui/messages.tsx';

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
        <ErrorMessage title={t('This page did not load')} action={t('Try again')}>
          {t('A part of it could not be fetched. Check your connection. Your games are kept.')}
        </ErrorMessage>
      </main>
    );
  }
}

function Broken(): ReactElement {
  return (
    <main>
      <ErrorMessage title={t('This page broke')} action={t('Reload')}>
        {t('Your games are kept.')}
      </ErrorMessage>
    </main>
  );
}

/** Shows a page, and again whenever the player chooses another language. */
function show(container: HTMLElement, page: ReactElement): void {
  const root = createRoot(container);
  function render(): void {
    // React would skip an element that it has rendered already.
    root.render(
      <StrictMode>
        <ErrorBoundary fallback={<Broken />}>{cloneElement(page)}</ErrorBoundary>
        <Toast />
      </StrictMode>,
    );
  }
  function follow({ language }: Settings, before: Settings): void {
    if (language === before.language) return;
    import('./settings/change-language.ts')
      .then(({ changeLanguage }) => changeLanguage(language))
      .then(render, () => {
        showToast(t('That language did not load. Check your connection, then reload.'));
      });
  }
  // In slices, so that a large game does not hold the page as it opens.
  startTransition(render);
  // Another tab may have chosen one while this page was loading.
  follow(useSettings.getState(), useSettings.getInitialState());
  useSettings.subscribe(follow);
}

function start(container: HTMLElement): void {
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
  enableOffline(
    loadPage(container.dataset.page).then((page) => {
      show(container, page);
    }),
  );
}

// public/theme.js has put the language on the page.
void fetchLocale(document.documentElement.lang)
  .catch(getLocale)
  .then(async (locale) => {
    showLocale(locale);
    const container = document.getElementById('app');
    if (container) start(container);
    else (await import('./not-found.ts')).showNotFound(gameLoaders.map(({ id }) => id));
  });
