// A room is a pure function of its events, as a game is of its moves. The server and every page run
// this machine on the same events. It has no timer: each event has the server's time.
import type { GameRecord } from '@games/core';
import { and, assign, setup } from 'xstate';
import { TIMES } from './protocol.ts';
import {
  CONTESTS,
  playIndex,
  winnersOf,
  type Contest,
  type Play,
  type Player,
  type Round,
} from './round.ts';

/** In milliseconds. An instance that is killed cannot report its members, so their presence expires. */
export const PRESENCE = { seen: 25_000, dropped: 5000 };
/** In milliseconds: how long a race waits for a player who is away, and a full room keeps their seat. */
const AWAY = { race: 30_000, seat: 120_000 };

export interface Member {
  id: string;
  /** Empty until they are first ready. */
  name: string;
  /** A visitor has neither taken a seat nor chosen to watch. */
  role: 'visitor' | 'player' | 'watcher';
  isReady: boolean;
  wins: number;
  /** They count as present until then, unless they are seen again. */
  presentUntil: number;
  awaySince?: number;
}

interface RoomContext {
  /** What the next round plays. */
  contest: Contest;
  members: Member[];
  /** The one under way, or else the last. */
  round?: Round;
  /** The id of the player who had the first move in the last duel. */
  duelBegunBy?: string;
  /** The end of the countdown. */
  startsAt: number;
  /** When a member last did anything. */
  activeAt: number;
  /** When `time` last came. */
  checkedAt: number;
}

const PHASES = ['lobby', 'countdown', 'race', 'duel', 'results', 'expired'] as const;
export type Phase = (typeof PHASES)[number];

/** The machine's state, as it is stored and sent. */
export interface Room {
  value: Phase;
  context: RoomContext;
}

export type RoomEvent = { at: number } & (
  | { type: 'seen'; ids: string[] }
  | { type: 'dropped' | 'unready' | 'watch'; id: string }
  | { type: 'ready'; id: string; name: string }
  | { type: 'choose'; contest: Contest }
  | { type: 'hurry' | 'time' }
  /** Gives a page the whole room. It is never stored. */
  | { type: 'sync'; room: Room }
  | { type: 'start'; deal: GameRecord; endsAt: number }
  /** `play` has only the new moves. `results` has what changes of each player, in their order. */
  | ({ type: 'played'; id: string; play: Play; results: Partial<Player>[] } & Partial<
      Pick<Round, 'duel' | 'endsAt'>
    >)
);

export const isUnderWay = ({ value }: Room): boolean => value === 'race' || value === 'duel';

export const isPresent = ({ awaySince }: Member): boolean => awaySince === undefined;

export const seatedIn = ({ members }: RoomContext): Member[] =>
  members.filter(({ role }) => role === 'player');

export const readyIn = ({ members }: RoomContext): Member[] =>
  members.filter((member) => member.isReady && isPresent(member));

const hasFreeSeat = (room: RoomContext): boolean =>
  seatedIn(room).length < CONTESTS[room.contest].seats;

/** The players whose seats others may have. */
export const longAway = (room: RoomContext, at: number): Member[] =>
  seatedIn(room).filter(({ awaySince = at }) => at - awaySince >= AWAY.seat);

export const canTakeSeat = (room: Room, at: number): boolean =>
  hasFreeSeat(room.context) || (!isUnderWay(room) && longAway(room.context, at).length > 0);

/** The members that the countdown waits for. */
export const awaitedIn = (room: RoomContext): Member[] =>
  room.members.filter(
    (member) =>
      isPresent(member) &&
      !member.isReady &&
      (member.role === 'player' || (member.role === 'visitor' && hasFreeSeat(room))),
  );

/** When a race stops waiting for a player. */
const givenUpAt = ({ members }: RoomContext, { id }: Player): number =>
  (members.find((member) => member.id === id)?.awaySince ?? Infinity) + AWAY.race;

/** When the room next needs a `time` event. */
export function dueAt({ value, context }: Room): number {
  const { members, round, activeAt, checkedAt } = context;
  const ends =
    value === 'race' && round
      ? [round.endsAt + TIMES.grace, ...round.players.map((each) => givenUpAt(context, each))]
      : [];
  return value === 'expired'
    ? Infinity
    : Math.min(
        activeAt + TIMES.idle,
        ...members.filter(isPresent).map(({ presentUntil }) => presentUntil),
        ...ends.filter((time) => time > checkedAt),
      );
}

const changed = <Each extends { id: string }>(
  all: Each[],
  id: string,
  change: Partial<Each>,
): Each[] => all.map((each) => (each.id === id ? { ...each, ...change } : each));

function withSeen(members: Member[], ids: string[], at: number): Member[] {
  const newcomers = ids
    .filter((id) => !members.some((member) => member.id === id))
    .map((id): Member => ({
      id,
      name: '',
      role: 'visitor',
      isReady: false,
      wins: 0,
      presentUntil: 0,
    }));
  return [...members, ...newcomers].map((member) =>
    ids.includes(member.id)
      ? { ...member, presentUntil: at + PRESENCE.seen, awaySince: undefined }
      : member,
  );
}

/** Of those who are away, only players and winners are remembered. */
const withoutAbsent = (members: Member[], at: number): Member[] =>
  members.flatMap((member) => {
    if (isPresent(member) && member.presentUntil > at) return member;
    const isKept = member.role === 'player' || member.wins > 0;
    return isKept ? { ...member, awaySince: member.awaySince ?? at } : [];
  });

function newRound(room: RoomContext, { deal, at, endsAt }: RoomEvent & { type: 'start' }): Round {
  const { contest, members } = room;
  const number = (room.round?.number ?? 0) + 1;
  const players = members
    .filter(({ isReady }) => isReady)
    .map(({ id, name }): Player => ({ id, name, score: 0, isDone: false, misses: 0 }));
  const round = { number, contest, deal, startedAt: at, endsAt };
  const play = { moves: [], ticks: 0 };
  if (contest !== 'duel') return { ...round, players, plays: players.map(() => play) };
  // They take turns to go first.
  if (players[0]?.id === room.duelBegunBy) players.reverse();
  return { ...round, players, plays: [play], duel: { turn: 0 } };
}

function afterPlay(round: Round, event: RoomEvent & { type: 'played' }): Round {
  const { id, play, results, duel, endsAt = round.endsAt } = event;
  const index = playIndex(round, id);
  const moves = (round.plays[index]?.moves ?? []).concat(play.moves);
  return {
    ...round,
    endsAt,
    duel,
    plays: round.plays.with(index, { moves, ticks: play.ticks }),
    players: round.players.map((player, each) => ({ ...player, ...results[each] })),
  };
}

function afterGivingUp(round: Round, id: string): Round {
  const index = round.players.findIndex((player) => player.id === id);
  if (index < 0) return round;
  const duel = round.duel && { ...round.duel, winner: 1 - index, isForfeit: true };
  return { ...round, duel, players: changed(round.players, id, { isDone: true }) };
}

/** An action for one type of event. */
const assignOn = <Type extends RoomEvent['type']>(
  type: Type,
  change: (room: RoomContext, event: RoomEvent & { type: Type }) => Partial<RoomContext>,
) =>
  assign<RoomContext, RoomEvent, undefined, RoomEvent, never>(({ context, event }) =>
    event.type === type ? change(context, event as RoomEvent & { type: Type }) : {},
  );

const chart = setup({
  types: {
    context: {} as RoomContext,
    events: {} as RoomEvent,
    input: {} as { contest: Contest; at: number },
  },
  guards: {
    isIdle: ({ context }) => context.checkedAt >= context.activeAt + TIMES.idle,
    hasPlayed: ({ context }) => context.round !== undefined,
    isDuel: ({ context }) => context.contest === 'duel',
    hasTwoReady: ({ context }) => readyIn(context).length >= 2,
    hasTooFewReady: ({ context }) => readyIn(context).length < 2,
    awaitsNobody: ({ context }) => awaitedIn(context).length === 0,
    isRaceOver({ context }) {
      const { round: { players = [], endsAt = 0 } = {}, checkedAt } = context;
      const isOut = (player: Player): boolean =>
        player.isDone || givenUpAt(context, player) <= checkedAt;
      // If all are away it may be the server that was, and the race goes on when they are back.
      const areAllOut = players.every(isOut) && players.some(({ isDone }) => isDone);
      return areAllOut || checkedAt >= endsAt + TIMES.grace;
    },
    hasWinner: ({ context }) => context.round?.duel?.winner !== undefined,
    isSyncedTo: ({ event }, phase: Phase) => event.type === 'sync' && event.room.value === phase,
  },
  actions: {
    sync: assignOn('sync', (_, { room }) => ({
      round: undefined,
      duelBegunBy: undefined,
      ...room.context,
    })),
    noteActivity: assign(({ event: { at } }) => ({ activeAt: at })),
    markSeen: assignOn('seen', ({ members }, { ids, at }) => ({
      members: withSeen(members, ids, at),
    })),
    // A reload is over before the others see them as away.
    markDropped: assignOn('dropped', ({ members }, { id, at }) => ({
      members: changed(members, id, { presentUntil: at + PRESENCE.dropped }),
    })),
    checkTime: assign(({ context: { members }, event: { at } }) => ({
      members: withoutAbsent(members, at),
      checkedAt: at,
    })),
    markReady: assignOn('ready', ({ members }, { id, name }) => ({
      members: changed(members, id, { name, role: 'player', isReady: true }),
    })),
    markUnready: assignOn('unready', ({ members }, { id }) => ({
      members: changed(members, id, { isReady: false }),
    })),
    freeSeat: assignOn('watch', ({ members }, { id }) => ({
      members: changed(members, id, { role: 'watcher', isReady: false }),
    })),
    giveUp: assignOn('watch', ({ round }, { id }) => ({
      round: round && afterGivingUp(round, id),
    })),
    setContest: assignOn('choose', (_, { contest }) => ({ contest })),
    unreadyAll: assign(({ context: { members } }) => ({
      members: members.map((member) => ({ ...member, isReady: false })),
    })),
    startCountdown: assign(({ event: { at } }) => ({ startsAt: at + TIMES.countdown })),
    startRound: assignOn('start', (room, event) => {
      const round = newRound(room, event);
      return { round, ...(round.duel && { duelBegunBy: round.players[0]?.id }) };
    }),
    addPlay: assignOn('played', ({ round }, event) => ({
      round: round && afterPlay(round, event),
    })),
    countWins: assign(({ context: { members, round } }) => {
      const winners = round ? winnersOf(round) : [];
      return {
        members: members.map((member) =>
          winners.includes(member.id) ? { ...member, wins: member.wins + 1 } : member,
        ),
      };
    }),
  },
});

const expire = { guard: 'isIdle', target: 'expired' } as const;
const countDown = { actions: 'startCountdown', target: 'countdown' } as const;

const waiting = chart.createStateConfig({
  always: [expire, { guard: and(['hasTwoReady', 'awaitsNobody']), ...countDown }],
  on: {
    choose: { actions: ['noteActivity', 'setContest', 'unreadyAll'] },
    hurry: { ...countDown, guard: 'hasTwoReady', actions: ['noteActivity', 'startCountdown'] },
  },
});

const playing = {
  played: { actions: ['noteActivity', 'addPlay'] },
  watch: { actions: ['noteActivity', 'freeSeat', 'giveUp'] },
} as const;
const begin = ['startRound', 'unreadyAll'] as const;
const unready = ['noteActivity', 'markUnready'] as const;
const finish = { actions: 'countWins', target: 'results' } as const;

export const roomMachine = chart.createMachine({
  id: 'room',
  context: ({ input: { contest, at } }) => ({
    contest,
    members: [],
    startsAt: 0,
    activeAt: at,
    checkedAt: at,
  }),
  initial: 'lobby',
  on: {
    seen: { actions: 'markSeen' },
    dropped: { actions: 'markDropped' },
    time: { actions: 'checkTime' },
    ready: { actions: ['noteActivity', 'markReady'] },
    unready: { actions: unready },
    watch: { actions: ['noteActivity', 'freeSeat'] },
    sync: PHASES.map((phase) => ({
      guard: { type: 'isSyncedTo', params: phase },
      actions: 'sync',
      target: `.${phase}`,
    })),
  },
  states: {
    lobby: { description: 'Members give their names and get ready.', ...waiting },
    countdown: {
      description: 'Nobody knows the seed yet.',
      always: [
        { guard: and(['hasTooFewReady', 'hasPlayed']), target: 'results' },
        { guard: 'hasTooFewReady', target: 'lobby' },
      ],
      on: {
        start: [
          { guard: 'isDuel', actions: begin, target: 'duel' },
          { actions: begin, target: 'race' },
        ],
        unready: [
          { guard: 'hasPlayed', actions: unready, target: 'results' },
          { actions: unready, target: 'lobby' },
        ],
      },
    },
    race: {
      description: 'Each player has a game of their own, on one seed.',
      always: [expire, { guard: 'isRaceOver', ...finish }],
      on: playing,
    },
    duel: {
      description: 'Two players take turns in one game.',
      always: [expire, { guard: 'hasWinner', ...finish }],
      on: playing,
    },
    results: { description: 'The last round is shown, and members get ready again.', ...waiting },
    expired: { description: 'Nobody has done anything for an hour.' },
  },
});
