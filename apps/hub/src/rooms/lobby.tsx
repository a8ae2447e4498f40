// A room between its rounds: the next game, who is here, and getting ready.
import { useSelector } from '@xstate/react';
import {
  Suspense,
  useEffect,
  useId,
  useRef,
  useState,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { awaitedIn, CONTESTS, isPresent, TIMES, type Contest, type Member, type Room } from 'rooms';
import { formatList } from '../format.ts';
import { getGame } from '../game-list.ts';
import { isValidName, MAX_NAME_LENGTH, rememberedName, rememberName } from '../scores/posts.ts';
import { t } from '../translate.ts';
import { Thumbnail } from '../ui/game-picture.tsx';
import { Options } from '../ui/options.tsx';
import type { Visit } from './connection.ts';
import { Invite } from './invite.tsx';
import { CONTEST_TEXTS, explain } from './text.ts';
import { useTimeLeft } from './use-room.ts';

/** In UTF-16 units. It keeps what is pasted well within the size of a message. */
const MAX_FIELD_LENGTH = 400;

interface LobbyProps {
  visit: Visit;
  /** The results of the last round. */
  children: ReactNode;
}

export function Lobby({ visit, children }: LobbyProps): ReactElement {
  const room = useSelector(visit.room, ({ context }) => context);
  const asked = useSelector(visit.connection, ({ context }) =>
    context.requests.findLast((request) => request.type === 'choose'),
  );
  const contest = asked?.contest ?? room.contest;
  const { title, rule } = CONTEST_TEXTS[contest];

  return (
    <div className="hub-lobby">
      <div className="hub-panels">
        {children}
        <section className="hub-panel hub-next-round">
          <header>
            <Suspense fallback={<span className="hub-thumbnail" />}>
              <Thumbnail game={getGame(CONTESTS[contest].game)} />
            </Suspense>
            <h2>{t(title)}</h2>
            <p className="gh-note">{t(rule)}</p>
          </header>
          <Options
            name={t('Game')}
            value={contest}
            options={Object.entries(CONTEST_TEXTS).map(([id, { name }]) => [
              id as Contest,
              t(name),
            ])}
            onChange={(chosen) => {
              visit.ask({ type: 'choose', contest: chosen });
            }}
          />
          <ReadyForm visit={visit} room={room} />
          <Members you={visit.you} members={room.members} />
        </section>
      </div>
      <Invite visit={visit} gameId={CONTESTS[room.contest].game} />
    </div>
  );
}

/** Two tabs of one browser remember the same name. */
function distinct(name: string, others: Member[]): string {
  let free = name;
  for (let count = 2; others.some((each) => each.name === free); count++) free = `${name} ${count}`;
  return isValidName(free) ? free : name;
}

function statusOf(room: Room['context'], you: string): string {
  const others = room.members.filter((member) => member.id !== you && isPresent(member));
  const own = room.members.find(({ id }) => id === you);
  if (own?.role === 'watcher') return t('You are watching. Get ready to take a seat.');
  if (others.length === 0) return t('Send the link to a friend to begin.');
  const awaited = awaitedIn(room).map(({ name }) => name || t('Guest'));
  if (!own?.isReady || awaited.length === 0) return t('The game starts when all are ready.');
  return t('Waiting for {names}.', { names: formatList(awaited) });
}

function ReadyForm({ visit, room }: { visit: Visit; room: Room['context'] }): ReactElement {
  const { you, ask, connection } = visit;
  const { members, round, contest } = room;
  const own = members.find(({ id }) => id === you);
  const [name, setName] = useState(() => (own?.name ?? '') || rememberedName());
  const [isInvalid, setInvalid] = useState(false);
  const latest = useSelector(connection, ({ context }) => context.refusal);
  // One from before the last round is no longer true.
  const [stale] = useState(latest);
  const refusal = latest === stale ? undefined : latest;
  const field = useRef<HTMLInputElement>(null);
  const id = useId();
  const asked = useSelector(connection, ({ context }) =>
    context.requests.findLast(({ type }) => type !== 'hurry'),
  );
  const isReady = asked ? asked.type === 'ready' : (own?.isReady ?? false);
  const isRematch = round?.contest === contest && round.players.some((each) => each.id === you);
  const readyCount = members.filter((member) => member.isReady && isPresent(member)).length;

  function submit(): void {
    const trimmed = name.trim().normalize();
    setInvalid(!isValidName(trimmed));
    if (!isValidName(trimmed)) {
      field.current?.focus();
      return;
    }
    if (trimmed !== own?.name) rememberName(trimmed);
    ask({
      type: 'ready',
      name: distinct(
        trimmed,
        members.filter((each) => each !== own),
      ),
    });
  }
  function cancel(event: MouseEvent): void {
    // The button is about to be the one that submits, and was that one at a double click's first.
    event.preventDefault();
    if (event.detail < 2) ask({ type: 'unready' });
  }
  const problem = isInvalid
    ? t('A name has 1 to {most} characters that can be seen.', { most: MAX_NAME_LENGTH })
    : refusal && explain(refusal.code);

  return (
    <form
      className="hub-ready"
      onSubmit={(event) => {
        event.preventDefault();
        if (!isReady) submit();
      }}
    >
      <label htmlFor={id}>{t('Name')}</label>
      <div className="hub-link">
        <input
          ref={field}
          id={id}
          className="gh-field"
          dir="auto"
          autoComplete="nickname"
          enterKeyHint="go"
          spellCheck={false}
          maxLength={MAX_FIELD_LENGTH}
          readOnly={isReady}
          aria-invalid={isInvalid || refusal?.code === 'bad-name'}
          aria-describedby={`${id}-status`}
          value={name}
          onChange={({ target }) => {
            setName(target.value);
            setInvalid(false);
          }}
        />
        {isReady ? (
          <button type="button" className="gh-button" onClick={cancel}>
            {t('Cancel')}
          </button>
        ) : (
          <button type="submit" className="gh-button gh-primary">
            {isRematch ? t('Rematch') : t('Ready')}
          </button>
        )}
      </div>
      <p id={`${id}-status`} className="hub-report" role="status" data-fault={problem && ''}>
        {problem ?? statusOf(room, you)}
      </p>
      {isReady && readyCount >= 2 ? (
        <button type="button" className="hub-tool" onClick={ask.bind(null, { type: 'hurry' })}>
          {t('Start without them')}
        </button>
      ) : (
        own?.role !== 'watcher' &&
        members.length > 1 && (
          <button type="button" className="hub-tool" onClick={ask.bind(null, { type: 'watch' })}>
            {t('Just watch')}
          </button>
        )
      )}
    </form>
  );
}

function stateOf(member: Member): [state: string, text: string] {
  if (!isPresent(member)) return ['away', t('Away')];
  if (member.role === 'watcher') return ['watching', t('Watching')];
  return member.isReady ? ['ready', t('Ready @state')] : ['here', t('Not ready')];
}

/** Who is here, with the tally. */
function Members({ members, you }: { members: Member[]; you: string }): ReactElement {
  const hasTally = members.some(({ wins }) => wins > 0);
  return (
    <ul className="hub-members" aria-label={t('In this room')}>
      {members
        .toSorted((a, b) => b.wins - a.wins)
        .map((member) => {
          const { id, name, wins, role } = member;
          const [state, text] = stateOf(member);
          return (
            <li key={id} data-state={state}>
              <bdi translate="no">{name || (id === you ? t('You') : t('Guest'))}</bdi>
              {id === you && name && <span className="gh-note">{t('You')}</span>}
              {hasTally && (role === 'player' || wins > 0) && (
                <b>{t('{count} [win|wins]', { count: wins })}</b>
              )}
              <small>{text}</small>
            </li>
          );
        })}
    </ul>
  );
}

export function Countdown({ visit }: { visit: Visit }): ReactElement {
  const { startsAt, contest, members } = useSelector(visit.room, ({ context }) => context);
  // The start comes from the server, a moment after the count has run out.
  const count = Math.min(Math.max(useTimeLeft(visit, startsAt), 1), TIMES.countdown / 1000);
  const players = members.filter(({ isReady }) => isReady);
  const { title, rule } = CONTEST_TEXTS[contest];
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  return (
    <div className="hub-countdown">
      <h2 ref={heading} tabIndex={-1}>
        {t(title)}
      </h2>
      <p role="timer" aria-live="assertive">
        <strong key={count}>{count}</strong>
      </p>
      <p>{t(rule)}</p>
      <p className="gh-note" translate="no">
        {formatList(players.map(({ name }) => name))}
      </p>
      {players.some(({ id }) => id === visit.you) && (
        <button
          type="button"
          className="hub-tool"
          onClick={visit.ask.bind(null, { type: 'unready' })}
        >
          {t('Cancel')}
        </button>
      )}
    </div>
  );
}
