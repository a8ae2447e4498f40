import type { GameProps, GameStorage, Locale } from '@games/react';
import { lazy, Suspense, useEffect, useRef, useState, type ReactElement } from 'react';
import { gameLoaders } from 'virtual:game-loaders';
import type { GameComponent } from '../game-list.ts';
import { useGameSettings } from '../settings/settings.ts';
import { t } from '../translate.ts';
import { ErrorMessage } from '../ui/messages.tsx';
import { CALLBACKS, propsOf, type Callback, type EmbedOptions } from './options.ts';

const COMPONENTS: Partial<Record<string, GameComponent>> = Object.fromEntries(
  gameLoaders.map(({ id, load }) => [
    id,
    lazy(async () => ({ default: await load().catch(() => LoadFailed) })),
  ]),
);

function LoadFailed(): ReactElement {
  return (
    <ErrorMessage title={t('This game did not load')} action={t('Try again')}>
      {t('Check your connection.')}
    </ErrorMessage>
  );
}

const ENGLISH: Locale = { lang: 'en', labels: {} };
const LOCALES: Partial<Record<string, () => Promise<{ default: Locale }>>> = {
  de: () => import('@games/react/locales/de'),
  es: () => import('@games/react/locales/es'),
  ja: () => import('@games/react/locales/ja'),
};

/** English, until the language has come. */
function useLocale(language: string): Locale {
  const [loaded, setLoaded] = useState<Partial<Record<string, Locale>>>({});
  useEffect(() => {
    LOCALES[language]?.().then(
      (module) => {
        setLoaded((known) => ({ ...known, [language]: module.default }));
      },
      () => undefined,
    );
  }, [language]);
  return loaded[language] ?? ENGLISH;
}

/** Stands in for the app's server, until the page is closed. */
const saves = new Map<string, string>();
const SERVER: GameStorage = {
  getItem: (name) => Promise.resolve(saves.get(name) ?? null),
  setItem: (name, text) => Promise.resolve(saves.set(name, text)),
};

/** The game as another app would show it, with the last call of each of its callbacks. */
export function Preview({ options }: { options: EmbedOptions }): ReactElement {
  const Game: GameComponent = COMPONENTS[options.game] ?? LoadFailed;
  const { props } = propsOf(options);
  const { soundEffects, vibration, motion, contrast } = useGameSettings();
  const locale = useLocale(options.language);
  const [calls, setCalls] = useState<Partial<Record<Callback, object>>>({});
  const box = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(Infinity);
  useEffect(() => {
    const sizes = new ResizeObserver(() => {
      setRoom(box.current?.clientWidth ?? Infinity);
    });
    if (box.current) sizes.observe(box.current);
    return () => {
      sizes.disconnect();
    };
  }, []);

  function note(name: Callback, argument: object): void {
    if (options[name]) setCalls((known) => ({ ...known, [name]: argument }));
  }
  const callbacks: GameProps<object> = {
    onMove({ move, score }) {
      note('onMove', { move, score });
    },
    onGameOver({ status, score }) {
      note('onGameOver', { status, score });
    },
    onChange({ cause }) {
      note('onChange', { cause });
    },
    onEvent({ type }) {
      note('onEvent', { type });
    },
  };
  const lines = CALLBACKS.filter((name) => options[name] && calls[name]).map(
    (name) => `${name}(${JSON.stringify(calls[name])})`,
  );

  return (
    <div className="hub-embed-preview">
      <div ref={box}>
        <Suspense fallback={<div style={props.style} />}>
          <Game
            {...{ soundEffects, vibration, motion, contrast, locale }}
            {...props}
            {...callbacks}
            storage={options.saves === 'server' ? SERVER : undefined}
            renderEnd={options.hasEndText ? ({ score }) => <p>{`★ ${score}`}</p> : undefined}
          />
        </Suspense>
      </div>
      {room < options.width && (
        <p>{t('Shown {width} px wide, which is all the room here.', { width: room })}</p>
      )}
      {lines.length > 0 ? (
        <code translate="no">{lines.join('\n')}</code>
      ) : (
        <p>{t('Its callbacks show here as you play.')}</p>
      )}
    </div>
  );
}
