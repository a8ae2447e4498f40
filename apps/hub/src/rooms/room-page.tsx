// A room's page: its bar, its notices, and the screen for the phase that the room is in.
import { useSelector } from '@xstate/react';
import {
  Suspense,
  useCallback,
  useEffect,
  useMemo,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { CONTESTS, recordOf, type Player, type Refusal, type Round } from 'rooms';
import { waitFor } from 'xstate';
import { setParameter } from '../address.ts';
import { getGame, type GameComponent } from '../game-list.ts';
import { SettingsButton } from '../settings/settings-button.tsx';
import { t } from '../translate.ts';
import { ErrorMessage, lazyOrToast } from '../ui/messages.tsx';
import { BACK_ICON, INSPECT_ICON, ToolbarButton } from '../ui/toolbar.tsx';
import { visitOf, type ConnectionActor, type Visit } from './connection.ts';
import { useGames, type LoadedGame } from './games.ts';
import { Countdown, Lobby } from './lobby.tsx';
import { Results } from './results.tsx';
import { duelLabels, RoundView, type RoundActors } from './round.tsx';
import { explain } from './text.ts';

const ReplayViewer = lazyOrToast(() => import('../game/replay-viewer.tsx'));
const RoomInspection = lazyOrToast(() => import('./inspection.tsx'));

const BACK = { icon: BACK_ICON, className: 'hub-tool hub-back gh-menu-item' };
const WATCH_ICON =
  'M2.5 12C5 7.5 8.2 5.5 12 5.5s7 2 9.5 6.5c-2.5 4.5-5.7 6.5-9.5 6.5s-7-2-9.5-6.5M12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5';
/** In milliseconds: how long leaving waits for the server to free the seat. */
const LEAVE_TIME = 1500;

export function RoomPage({ connection }: { connection: ConnectionActor }): ReactElement {
  const { welcome, refusal, failures, contest } = useSelector(connection, ({ context }) => context);
  const isRefused = useSelector(connection, (snapshot) => snapshot.matches('refused'));
  const visit = useMemo(() => welcome && visitOf(connection, welcome), [connection, welcome]);
  const { name } = getGame(CONTESTS[contest].game);

  if (isRefused && refusal) return <Refused refusal={refusal} hasEntered={!!visit} game={name} />;
  if (visit) return <Room visit={visit} />;
  const waiting = failures > 0 ? t('The server cannot be reached. Trying again…') : undefined;
  return (
    <main className="hub-message">
      <h1>{t('Play together')}</h1>
      <p role="status">{refusal ? explain(refusal.code) : (waiting ?? t('Opening the room…'))}</p>
      {waiting && (
        <a className="hub-button" href="./">
          {t('Play {game}', { game: name })}
        </a>
      )}
    </main>
  );
}

function Refused(props: { refusal: Refusal; hasEntered: boolean; game: string }): ReactElement {
  const { refusal, hasEntered, game } = props;
  const isGone = refusal.code === 'no-room' || refusal.code === 'too-many-rooms';
  return (
    <main>
      <ErrorMessage
        title={hasEntered && isGone ? t('This room has closed') : t('This room cannot be opened')}
        action={isGone ? t('Play {game}', { game }) : t('Reload')}
        href={isGone ? './' : undefined}
      >
        {hasEntered && isGone ? t('Nobody has done anything for an hour.') : explain(refusal.code)}
      </ErrorMessage>
    </main>
  );
}

/** Keeps the page's address and title those of the room and its game. */
function useRoomAddress(code: string, gameId: string): void {
  useEffect(() => {
    const inspect = new URLSearchParams(location.search).get('inspect');
    const isNew = !/[?&;]room\b/.test(location.search);
    history[isNew ? 'pushState' : 'replaceState'](null, '', `../${gameId}/?room=${code}`);
    setParameter('inspect', inspect);
    document.title = document.title.replace(/^[^·]*/, `${getGame(gameId).name} `);
  }, [code, gameId]);
}

function leave({ ask, connection }: Visit): void {
  ask({ type: 'watch' });
  void waitFor(connection, ({ context }) => context.requests.length === 0, { timeout: LEAVE_TIME })
    .catch(() => undefined)
    .then(() => {
      location.assign('./');
    });
}

function Room({ visit }: { visit: Visit }): ReactElement {
  const phase = useSelector(visit.room, ({ value }) => value);
  const contest = useSelector(visit.room, ({ context }) => context.contest);
  const isUnderWay = phase === 'race' || phase === 'duel';
  // A move of another player must not render the game.
  const round = useSelector(
    visit.room,
    useCallback(({ context }: ReturnType<Visit['room']['getSnapshot']>) => context.round, []),
    (a, b) => a === b || (isUnderWay && a?.number === b?.number),
  );
  const games = useGames(contest, round?.contest ?? contest);
  const game = games[CONTESTS[round?.contest ?? contest].game];
  const [lastShown, setLastShown] = useState(isUnderWay ? 0 : (round?.number ?? 0));
  const [actors, setActors] = useState<RoundActors>({});
  const [replay, setReplay] = useState<{ round: number; player: Player }>();
  const [isInspected, setInspected] = useState(new URLSearchParams(location.search).has('inspect'));
  useRoomAddress(visit.code, CONTESTS[contest].game);

  const isInRound = round && (isUnderWay || (phase === 'results' && round.number > lastShown));
  const replayed = phase === 'results' && replay?.round === round?.number && replay?.player;

  const tools = (
    <ToolbarButton
      icon={INSPECT_ICON}
      aria-expanded={isInspected}
      onClick={() => {
        setInspected(!isInspected);
        setParameter('inspect', isInspected ? null : '');
      }}
    >
      {t('Inspect')}
    </ToolbarButton>
  );
  const exit = (
    <ToolbarButton {...BACK} onClick={leave.bind(null, visit)}>
      {t('Leave')}
    </ToolbarButton>
  );

  function screen(): ReactNode {
    if (games[CONTESTS[contest].game] === null) {
      return (
        <ErrorMessage title={t('This page did not load')} action={t('Try again')}>
          {t('A part of it could not be fetched. Check your connection. Your games are kept.')}
        </ErrorMessage>
      );
    }
    if (phase === 'countdown') return <Countdown visit={visit} />;
    if (isInRound) {
      const inMenu = (
        <>
          <ToolbarButton icon={WATCH_ICON} onClick={visit.ask.bind(null, { type: 'watch' })}>
            {t('Give up')}
          </ToolbarButton>
          <SettingsButton hasLabel />
          {tools}
          {exit}
        </>
      );
      return (
        game && (
          <RoundView
            key={round.number}
            {...{ visit, round, game, actors, inMenu }}
            pageSwipes={!isInspected}
            onActors={setActors}
            onShown={setLastShown}
          />
        )
      );
    }
    if (round && replayed) return game && <Replay {...{ round, game }} player={replayed} />;
    return (
      <Lobby visit={visit}>
        {round && (
          <Results
            round={round}
            you={visit.you}
            onReplay={(player) => {
              setReplay({ round: round.number, player });
            }}
          />
        )}
      </Lobby>
    );
  }

  return (
    <div
      className="hub-game-page hub-room"
      data-phase={phase}
      data-inspecting={isInspected || undefined}
      data-playing={actors.sending && ''}
    >
      <header className="hub-bar">
        {replayed ? (
          <ToolbarButton {...BACK} onClick={setReplay.bind(null, undefined)}>
            {t('Results')}
          </ToolbarButton>
        ) : (
          exit
        )}
        {tools}
        <SettingsButton />
      </header>
      <main>
        <h1 className="gh-unseen">{t('Play together')}</h1>
        {screen()}
        <Notice visit={visit} sending={actors.sending} />
      </main>
      {isInspected && (
        <aside className="hub-inspection" aria-label={t('Developer tools')}>
          <Suspense>
            <RoomInspection visit={visit} {...actors} />
          </Suspense>
        </aside>
      )}
    </div>
  );
}

/** Says quietly that the page is offline, why its moves do not count, or that it got no seat. */
function Notice({ visit, sending }: { visit: Visit } & RoundActors): ReactElement {
  const isOnline = useSelector(visit.connection, (snapshot) => snapshot.hasTag('online'));
  const code = useSelector(sending, (snapshot) => snapshot?.context.refusal?.code);
  const isUnseated = useSelector(
    visit.connection,
    ({ context }) => context.refusal?.code === 'seats-taken',
  );
  // The lobby has the refusal beside its button, but the last seat's winner may have closed it.
  const hasBegun = useSelector(visit.room, ({ value }) => value !== 'lobby' && value !== 'results');
  const seatless = isUnseated && hasBegun && explain('seats-taken');
  // These two come with any race, and the clock has said it.
  const problem = code && code !== 'too-early' && code !== 'not-playing' && explain(code);
  const offline = sending
    ? t('Offline. Play on, and your moves will follow.')
    : t('Offline. Reconnecting…');
  return (
    <p className="hub-room-notice" aria-live="polite">
      {isOnline ? seatless || problem : offline}
    </p>
  );
}

function Replay(props: { round: Round; game: LoadedGame; player: Player }): ReactElement {
  const { round, game, player } = props;
  const [{ Game, record }] = useState(() => {
    const labels = round.duel && duelLabels(round);
    const Named: GameComponent = (given) => <game.Game {...given} labels={labels} />;
    return { Game: Named, record: recordOf(round, player.id) };
  });
  return (
    <Suspense>
      <ReplayViewer
        gameId={record.game}
        {...{ Game, record }}
        isOwn={false}
        player={round.duel ? undefined : player.name}
      />
    </Suspense>
  );
}
