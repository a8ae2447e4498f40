// Everything that this module imports statically loads before the first move. The list of games does
// not, so the lazy parts are passed the game's id and look up its entry themselves.
import type { GameRecord } from '@games/core';
import type { GameActor } from '@games/core/kit';
import { pauseForDialog, type GameProps } from '@games/react';
import {
  Suspense,
  useEffect,
  useMemo,
  useRef,
  useState,
  type ComponentType,
  type ReactElement,
} from 'react';
import { hasRooms, readQuery, setParameter, showMode, type Address } from '../address.ts';
import type { GameComponent } from '../game-list.ts';
import { recordHistory } from '../history/recorder.ts';
import { STORAGE_KEY } from '../keys.ts';
import { SettingsButton } from '../settings/settings-button.tsx';
import { useGameSettings } from '../settings/settings.ts';
import { t } from '../translate.ts';
import { ErrorMessage, lazyOrToast, showLoadFailure } from '../ui/messages.tsx';
import {
  BackLink,
  DialogButton,
  INSPECT_ICON,
  PauseContext,
  ToolbarButton,
} from '../ui/toolbar.tsx';
import { expert, reviewOptions } from './review.ts';

const ChallengeBanner = lazyOrToast(() => import('./challenge-banner.tsx'));
const EndActions = lazyOrToast(() => import('./end-actions.tsx'));
const Inspection = lazyOrToast(() => import('../inspection/inspection.tsx'));
const ReplayViewer = lazyOrToast(() => import('./replay-viewer.tsx'));
const ShareDialog = lazyOrToast(() => import('./share-dialog.tsx'));
const TodayPanel = lazyOrToast(() => import('../daily/today-panel.tsx'));

const SHARE_ICON = 'M12 14.5V4M8 7.5 12 4l4 3.5M5.5 12v7.5h13V12';
const TOGETHER_ICON =
  'M9 5a3 3 0 1 0 .01 0M3 19c0-6 12-6 12 0m.5-14a3 3 0 0 1 0 6m2 3.7c2 .6 3.5 2 3.5 4.3';

const loadRooms = () => import('../rooms/open-room.tsx');

/** The part of a game's entry that its page needs to start. */
export interface GameLoader {
  id: string;
  name: string;
  load: () => Promise<GameComponent>;
}

/** Loads the game, and whatever the page's address links to. */
export async function loadGamePage(
  { id, name, load }: GameLoader,
  games: GamePageProps['games'],
): Promise<ReactElement> {
  if (/[?&;]room\b/.test(location.search)) {
    const Room = await (await loadRooms()).joinRoom(id);
    return <Room />;
  }
  const [Game, address] = await Promise.all([load(), readAddress(id)]);
  return <GamePage gameId={id} {...{ name, games, Game, address }} />;
}

async function readAddress(gameId: string): Promise<Address> {
  const query = readQuery(location.search);
  if (query.problem !== undefined) return query;
  if (query.day !== undefined)
    return (await import('../daily/open-daily.tsx')).openDaily(gameId, query.day);
  if (!location.hash) return query;
  const links = await import('../links/open-link.ts');
  return links.openLink(gameId, location.hash, query);
}

interface GamePageProps {
  gameId: string;
  name: string;
  /** All of the hub's. */
  games: Pick<GameLoader, 'id' | 'name'>[];
  Game: GameComponent;
  address: Address;
}

function GamePage({ gameId, name, games, Game, address: initial }: GamePageProps): ReactElement {
  const [address, setAddress] = useState(initial);
  // `?inspect` opens the built-in inspector, and `?inspect=stately` connects Stately's too.
  const [inspector, setInspector] = useState(() =>
    new URLSearchParams(location.search).get('inspect'),
  );
  const [actor, setActor] = useState<GameActor>();
  const [inspect, setInspect] = useState<GameProps['inspect']>();
  const [Room, setRoom] = useState<ComponentType>();
  const { problem, replay, challenge, daily, seed, Banner = ChallengeBanner } = address;
  const isLive = problem === undefined && !replay;
  const isInspected = isLive && inspector !== null;
  const hasBanner = daily ?? (challenge?.score !== undefined || seed?.startsWith('daily-'));

  const pause = useMemo(() => actor && (() => pauseForDialog(actor)), [actor]);
  if (Room) return <Room />;

  const back = (
    <BackLink {...(replay?.isOwn && { href: `../history/?game=${gameId}`, name: t('History') })} />
  );
  const share = problem === undefined && (
    <DialogButton
      icon={SHARE_ICON}
      dialog={(close) =>
        actor && (
          <ShareDialog
            gameId={gameId}
            actor={actor}
            isOwn={replay?.isOwn ?? true}
            onClose={close}
          />
        )
      }
    >
      {t('Share')}
    </DialogButton>
  );
  const together = hasRooms() && isLive && (
    <ToolbarButton
      icon={TOGETHER_ICON}
      onClick={() => {
        loadRooms()
          .then(({ makeRoom }) => makeRoom(gameId, actor))
          .then((made) => {
            setRoom(() => made);
          }, showLoadFailure);
      }}
    >
      {t('Play together')}
    </ToolbarButton>
  );
  const toggleInspector = isLive && (
    <ToolbarButton
      icon={INSPECT_ICON}
      aria-expanded={isInspected}
      onClick={() => {
        const next = isInspected ? null : '';
        setInspector(next);
        setParameter('inspect', next);
      }}
    >
      {t('Inspect')}
    </ToolbarButton>
  );
  // A phone has no room for the bar, and a gamepad cannot reach it.
  const frame: Frame = {
    beforeTitle: back,
    inMenu: (
      <PauseContext.Provider value={pause}>
        {together}
        {share}
        <SettingsButton hasLabel />
        {toggleInspector}
        {back}
      </PauseContext.Provider>
    ),
    besideBoard: <TodayPanel games={games} gameId={gameId} />,
    // On a phone the inspector is below the game, and the page scrolls to it.
    pageSwipes: !isInspected,
  };

  return (
    <div className="hub-game-page" data-inspecting={isInspected || undefined}>
      <PauseContext.Provider value={pause}>
        <header className="hub-bar">
          {back}
          {together}
          {share}
          {toggleInspector}
          <SettingsButton />
        </header>
      </PauseContext.Provider>
      <main>
        {problem === undefined ? (
          <h1 className="gh-unseen">{replay ? t('{game} replay', { game: name }) : name}</h1>
        ) : (
          <ErrorMessage
            title={t('This link does not work')}
            action={t('Play {game} without it', { game: name })}
            href="./"
          >
            {problem}
          </ErrorMessage>
        )}
        {hasBanner && (
          <div className="hub-ribbon">
            <Suspense>{actor && <Banner {...{ gameId, actor, challenge }} />}</Suspense>
          </div>
        )}
        {isLive && (
          <LiveGame
            key={address.saveAs}
            {...{ gameId, Game, address, inspect, frame }}
            onActor={setActor}
            onPlayOn={setAddress}
          />
        )}
        {replay && (
          <Suspense>
            <ReplayViewer
              {...replay}
              gameId={gameId}
              Game={Game}
              onActor={setActor}
              onPlayOn={setAddress}
            />
          </Suspense>
        )}
      </main>
      {isInspected && (
        <aside className="hub-inspection" aria-label={t('Developer tools')}>
          <Suspense>
            <Inspection
              actor={actor}
              wantsStately={inspector === 'stately'}
              onObserver={setInspect}
            />
          </Suspense>
        </aside>
      )}
    </div>
  );
}

type Frame = Pick<GameProps, 'beforeTitle' | 'inMenu' | 'besideBoard' | 'pageSwipes'>;

interface LiveGameProps extends Omit<GamePageProps, 'name' | 'games'>, Pick<GameProps, 'inspect'> {
  /** The page's own parts of the game's frame. */
  frame: Frame;
  onActor: (actor: GameActor) => void;
  onPlayOn: (address: Address) => void;
}

/** The game that an address asks for. It is saved as it is played, and joins the history at its end. */
function LiveGame(props: LiveGameProps): ReactElement {
  const { gameId, Game, address, inspect, frame, onActor, onPlayOn } = props;
  const { seed, config, mode, level, saveAs, challenge, daily, prepare } = address;
  const [actor, setActor] = useState<GameActor>();
  // The history starts to listen in `onActor`. A render later, a key could already have ended the game.
  const stopRecording = useRef<() => void>(undefined);
  useEffect(() => () => stopRecording.current?.(), []);

  return (
    <Game
      {...useGameSettings()}
      {...frame}
      {...{ seed, config, mode, level, saveAs, inspect, linkTo, linkToReplay }}
      {...(gameId === '2048' && { expert })}
      review={reviewOptions(onPlayOn)}
      // It would give a daily challenge away. One whose day is over switches it on again.
      controls={{ review: !/^(daily|twist)-/.test(seed ?? '') }}
      {...(challenge?.ghost && { ghost: challenge.ghost })}
      onSeedChange={seed === undefined ? undefined : setSeedParameter}
      onModeChange={showMode}
      storageKey={STORAGE_KEY}
      onActor={(next) => {
        prepare?.(next);
        stopRecording.current?.();
        stopRecording.current = recordHistory(next);
        setActor(next);
        onActor(next);
      }}
      atEnd={
        <Suspense>{actor && <EndActions {...{ gameId, actor, challenge, daily }} />}</Suspense>
      }
      autoFocus
      pageKeys
      {...address.props}
    />
  );
}

function setSeedParameter(seed: string): void {
  setParameter('seed', seed);
}

/** The address of this page, opened on a config. */
async function linkTo(config: unknown): Promise<string> {
  const fragments = await import('../links/fragments.ts');
  return location.origin + location.pathname + (await fragments.configFragment(config));
}

async function linkToReplay(record: GameRecord): Promise<string> {
  const fragments = await import('../links/fragments.ts');
  return location.origin + location.pathname + (await fragments.watchFragment(record));
}
