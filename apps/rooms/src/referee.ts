// Turns what members ask for, and the passing of time, into a room's events. It plays every move.
import { rules as game2048 } from '@games/2048';
import { rules as bubbleJam } from '@games/bubble-jam';
import { InputError, type GameRecord, type Rules } from '@games/core';
import { playThrough } from '@games/core/kit';
import { rules as dig, type State as DigState } from '@games/dig';
import { rules as emojinos, type State as EmojinosState } from '@games/emojinos';
import { createActor, type Actor } from 'xstate';
import {
  canTakeSeat,
  dueAt,
  isPresent,
  isUnderWay,
  longAway,
  PRESENCE,
  readyIn,
  roomMachine,
  seatedIn,
  type Room,
  type RoomEvent,
} from './machine.ts';
import { LIMITS, TIMES, type RefusalCode, type Request } from './protocol.ts';
import {
  CONTESTS,
  playIndex,
  recordOf,
  type Contest,
  type Play,
  type Player,
  type Round,
} from './round.ts';

const RULES = { '2048': game2048, dig, 'bubble-jam': bubbleJam, emojinos };
const rulesOf = (contest: Contest): Rules => RULES[CONTESTS[contest].game];

const TICK = 1000 / 60;
/** In milliseconds: how far a dig's own clock may be behind the server's before that one counts. */
const MAX_LAG = 1000;
/** In milliseconds: how long each effect of a placement is shown. The next turn begins after that. */
const EFFECT_TIME = 1000;
/** The clock plays so many turns in a row for a player, who loses at the next. */
const MAX_MISSES = 2;

export class RoomError extends Error {
  readonly code: RefusalCode;
  readonly retryAfter: number | undefined;

  constructor(code: RefusalCode, message: string, retryAfter?: number) {
    super(message);
    this.code = code;
    this.retryAfter = retryAfter;
  }
}

/** The actor that stands at a room. To make one costs more than an event does, so it moves on. */
const actors = new WeakMap<Room, Actor<typeof roomMachine>>();

function roomOf(actor: Actor<typeof roomMachine>): Room {
  const { value, context } = actor.getSnapshot();
  const room = { value, context };
  actors.set(room, actor);
  return room;
}

const newActor = (contest: Contest, at: number): Actor<typeof roomMachine> =>
  createActor(roomMachine, { input: { contest, at } }).start();

export const newRoom = (contest: Contest, at: number): Room => roomOf(newActor(contest, at));

/** The room after some events. The one given stays as it is. */
export function apply(room: Room, events: RoomEvent[]): Room {
  const actor = actors.get(room) ?? newActor(room.context.contest, 0);
  if (!actors.delete(room)) actor.send({ type: 'sync', room, at: 0 });
  for (const event of events) actor.send(event);
  return roomOf(actor);
}

/** What is particular to one instance of the server. */
export interface Setting {
  now: number;
  /** The ids of the members who are connected to it. */
  connected: string[];
  /** In milliseconds. */
  raceLength: number;
  newSeed: () => string;
}

/** A room, and the events that have led to it since it was last stored. */
export interface Outcome {
  room: Room;
  events: RoomEvent[];
}

const add = ({ room, events }: Outcome, ...more: RoomEvent[]): Outcome => ({
  room: apply(room, more),
  events: [...events, ...more],
});

/** The state of each game as far as it has been played, so that only new moves are played. */
const states = new WeakMap<Play, unknown>();

/** Does what is due by now. */
export function advance(room: Room, setting: Setting): Outcome {
  const { now: at, connected } = setting;
  let outcome: Outcome = { room, events: [] };
  if (room.value === 'expired') return outcome;

  const { members } = room.context;
  const isFresh = (id: string): boolean =>
    members.some((each) => each.id === id && each.presentUntil - at > PRESENCE.seen / 2);
  const free =
    LIMITS.members - members.filter((each) => each.role === 'player' || isPresent(each)).length;
  const isKnown = (id: string): boolean => members.some((each) => each.id === id);
  const newcomers = connected.filter((id) => !isKnown(id));
  const ids = [...connected.filter(isKnown), ...newcomers.slice(0, Math.max(free, 0))];
  if (!ids.every(isFresh)) outcome = add(outcome, { type: 'seen', ids, at });
  if (dueAt(outcome.room) <= at) outcome = add(outcome, { type: 'time', at });

  const { value, context } = outcome.room;
  if (value === 'countdown' && context.startsAt <= at) return start(outcome, setting);
  const isLate = value === 'duel' && at >= (context.round?.endsAt ?? 0) + TIMES.grace;
  return isLate && context.round ? missTurn(outcome, context.round, at) : outcome;
}

function start(outcome: Outcome, { now: at, raceLength, newSeed }: Setting): Outcome {
  const { contest } = outcome.room.context;
  const rules = rulesOf(contest);
  const deal: GameRecord = {
    format: 1,
    game: rules.id,
    version: rules.version,
    config: rules.parseConfig(CONTESTS[contest].config),
    seed: newSeed(),
    moves: [],
    ticks: 0,
  };
  const endsAt = at + (contest === 'duel' ? TIMES.turn : raceLength);
  return add(outcome, { type: 'start', deal, endsAt, at });
}

/** Does what is due, and then what a member asks. Throws `RoomError`. */
export function handle(room: Room, id: string, request: Request, setting: Setting): Outcome {
  const outcome = advance(room, setting);
  const { value, context } = outcome.room;
  const member = context.members.find((each) => each.id === id);
  if (value === 'expired') throw new RoomError('no-room', 'This room has expired.');
  if (!member) throw new RoomError('room-full', `A room holds ${LIMITS.members} people.`);
  const { now: at } = setting;

  switch (request.type) {
    case 'play':
      return play(outcome, id, request, at);
    case 'watch':
      return member.role === 'watcher' ? outcome : add(outcome, { type: 'watch', id, at });
    case 'unready':
      return member.isReady ? add(outcome, { type: 'unready', id, at }) : outcome;
    case 'ready':
      if (member.isReady && member.name === request.name) return outcome;
      // It is sent again when its answer was lost, and the round may have begun meanwhile.
      if (member.role === 'player' && isInRound(outcome.room, id)) return outcome;
      if ((context.round?.number ?? 0) >= LIMITS.rounds) {
        throw new RoomError(
          'too-many-rounds',
          `A room plays ${LIMITS.rounds} rounds. Make another.`,
        );
      }
      return add(member.role === 'player' ? outcome : clearSeat(outcome, at), {
        ...request,
        id,
        at,
      });
    case 'hurry':
      if (readyIn(context).length >= 2) return add(outcome, { type: 'hurry', at });
      if (isUnderWay(outcome.room)) return outcome;
      throw new RoomError('too-few-players', 'Two players must be ready.');
    case 'choose':
      return choose(outcome, request.contest, at);
  }
}

const isInRound = (room: Room, id: string): boolean =>
  isUnderWay(room) && !!room.context.round?.players.some((each) => each.id === id);

function clearSeat(outcome: Outcome, at: number): Outcome {
  const { context } = outcome.room;
  const { seats } = CONTESTS[context.contest];
  if (!canTakeSeat(outcome.room, at)) {
    throw new RoomError('seats-taken', `All ${seats} seats are taken. You can watch.`);
  }
  const [away] = seatedIn(context).length < seats ? [] : longAway(context, at);
  return away ? add(outcome, { type: 'watch', id: away.id, at }) : outcome;
}

function choose(outcome: Outcome, contest: Contest, at: number): Outcome {
  const { value, context } = outcome.room;
  if (contest === context.contest) return outcome;
  if (value !== 'lobby' && value !== 'results') {
    throw new RoomError('round-under-way', 'Choose when this round is over.');
  }
  const { seats } = CONTESTS[contest];
  const seated = seatedIn(context);
  if (seated.filter(isPresent).length > seats) {
    throw new RoomError('too-many-players', `That is for ${seats} players. The others can watch.`);
  }
  const unseated = seated
    .filter((member) => !isPresent(member))
    .slice(0, Math.max(seated.length - seats, 0))
    .map(({ id }): RoomEvent => ({ type: 'watch', id, at }));
  return add(outcome, { type: 'choose', contest, at }, ...unseated);
}

type PlayRequest = Request & { type: 'play' };

function play(outcome: Outcome, id: string, request: PlayRequest, at: number): Outcome {
  const { round } = outcome.room.context;
  const player = round?.players.find((each) => each.id === id);
  if (round?.number !== request.round || !player) {
    throw new RoomError('not-playing', 'You are not in that round.');
  }
  const fresh = newPartOf(round, id, request);
  if (!fresh) return outcome;
  if (!isUnderWay(outcome.room) || player.isDone) {
    throw new RoomError('not-playing', 'Your game is over.');
  }
  if (round.duel) {
    const [entry, ...more] = fresh.moves;
    if (round.players[round.duel.turn] !== player || more.length > 0) {
      throw new RoomError('not-your-turn', 'It is not your turn.');
    }
    return place(outcome, round, entry?.[1], { misses: 0 }, at);
  }
  // The tick that starts a game's clock comes at once.
  if (fresh.ticks > 1 + (Math.min(at, round.endsAt) - round.startedAt) / TICK) {
    throw at < round.endsAt
      ? new RoomError('too-early', 'The game has run ahead of the server’s clock.')
      : new RoomError('not-playing', 'Time is up.');
  }
  return run(outcome, round, id, fresh, at);
}

/** What a request adds to the server's record, if anything. The rest must repeat that record. */
function newPartOf(round: Round, id: string, request: PlayRequest): Play | undefined {
  const rules = rulesOf(round.contest);
  const known = recordOf(round, id);
  const { from, ticks } = request;
  const moves = request.moves.map(([tick, move]): [number, unknown] => [
    tick,
    asRoomError('malformed', () => rules.parseMove(move)),
  ]);
  if (ticks > 0 && !rules.tick) throw new RoomError('malformed', 'This game has no ticks.');

  const repeated = known.moves.slice(from, from + moves.length);
  const fresh = moves.slice(repeated.length);
  const isRepeat = fresh.length === 0 && ticks <= known.ticks;
  const isInStep =
    from <= known.moves.length &&
    JSON.stringify(repeated) === JSON.stringify(moves.slice(0, repeated.length)) &&
    (isRepeat || from + moves.length >= known.moves.length) &&
    (fresh[0]?.[0] ?? known.ticks) >= known.ticks;
  if (!isInStep) throw new RoomError('out-of-step', 'The server has other moves for this game.');
  if (known.moves.length + fresh.length > LIMITS.movesPerGame) {
    throw new RoomError('too-many-moves', `A game has at most ${LIMITS.movesPerGame} moves.`);
  }
  return isRepeat ? undefined : { moves: fresh, ticks };
}

function asRoomError<Result>(code: RefusalCode, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new RoomError(code, error.message) : error;
  }
}

function stateOf(round: Round, id: string): unknown {
  const known = round.plays[playIndex(round, id)];
  return (known && states.get(known)) ?? playThrough(rulesOf(round.contest), recordOf(round, id));
}

function addPlayed(
  outcome: Outcome,
  event: RoomEvent & { type: 'played' },
  state: unknown,
): Outcome {
  const next = add(outcome, event);
  const { round } = next.room.context;
  const known = round?.plays[playIndex(round, event.id)];
  if (known) states.set(known, state);
  return next;
}

/** Plays on in a player's game of a race. */
function run(outcome: Outcome, round: Round, id: string, fresh: Play, at: number): Outcome {
  const rules = rulesOf(round.contest);
  const known = recordOf(round, id);
  const record = { ...known, moves: known.moves.concat(fresh.moves), ticks: fresh.ticks };
  const from = { state: stateOf(round, id), moves: known.moves.length, ticks: known.ticks };
  const state = asRoomError('illegal-move', () => playThrough(rules, record, { from }));

  const isDone = rules.status(state) !== 'playing' && rules.moves(state).length === 0;
  const result: Partial<Player> = { score: rules.score(state), ...(isDone && { isDone }) };
  if (round.contest === 'dig') {
    result.score = (state as DigState).player.y;
    // By its own clock a short delay costs nothing, and by the server's a long pause gains nothing.
    if (isDone)
      result.time = Math.round(Math.max(fresh.ticks * TICK, at - round.startedAt - MAX_LAG));
  }
  const results = round.players.map((player) => (player.id === id ? result : {}));
  return addPlayed(outcome, { type: 'played', id, play: fresh, results, at }, state);
}

/** Plays a move in a duel, for the player whose turn it is. */
function place(
  outcome: Outcome,
  round: Round,
  move: unknown,
  own: Pick<Player, 'misses'>,
  at: number,
): Outcome {
  const before = stateOf(round, '') as EmojinosState;
  const step = emojinos.play(before, emojinos.parseMove(move));
  if (!step) throw new RoomError('illegal-move', `${JSON.stringify(move)} is not legal here.`);
  const { state, effects } = step;
  const winner = { playing: undefined, won: 0, lost: 1 }[emojinos.status(state)];
  const event = {
    type: 'played',
    id: round.players[before.turn]?.id ?? '',
    play: { moves: [[0, move]], ticks: 0 },
    results: state.players.map(({ score }, each) => ({ score, ...(each === before.turn && own) })),
    duel: { turn: state.turn, winner },
    endsAt: at + effects.length * EFFECT_TIME + TIMES.turn,
    at,
  } satisfies RoomEvent;
  return addPlayed(outcome, event, state);
}

function missTurn(outcome: Outcome, round: Round, at: number): Outcome {
  const state = stateOf(round, '') as EmojinosState;
  const { id = '', misses = 0 } = round.players[state.turn] ?? {};
  if (misses < MAX_MISSES) {
    return place(outcome, round, emojinos.moves(state)[0], { misses: misses + 1 }, at);
  }
  const duel = { turn: state.turn, winner: 1 - state.turn, isForfeit: true };
  return add(outcome, { type: 'played', id, play: { moves: [], ticks: 0 }, results: [], duel, at });
}
