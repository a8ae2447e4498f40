import { InputError, type GameRecord, type Rules } from '@games/core';
import { playThrough } from '@games/core/kit';
import { createHash } from 'node:crypto';
import { deflateSync } from 'node:zlib';
import { boardOf, type Board } from '../boards.ts';
import { dateOf } from '../calendar.ts';
import { gameNamed } from '../games.ts';
import { Refusal } from '../refusal.ts';
import { readPost } from './post.ts';

export interface Task {
  body: Uint8Array;
  /** When it was posted, in milliseconds since 1970. */
  now: number;
  /** The most milliseconds that its replay may take. */
  deadline: number;
}

/** A score that a replay has borne out. */
export interface Proof {
  /** The same for a game however it is written, and for any game that was played on from its end. */
  id: string;
  name: string;
  board: Board;
  score: number;
  /** The record's JSON, deflated and in base64. */
  record: string;
}

/** Throws `Refusal` for anything but a finished, unassisted game that is ranked. */
export function prove({ body, now, deadline }: Task): Proof {
  const { name, rules, record } = readPost(body);
  if (record.assisted) {
    throw new Refusal('unranked', 'The game is assisted: an undo, a hint or a bot helped.');
  }
  const board = boardOf(rules, record, now);
  if (!board) throw new Refusal('unranked', whyUnranked(rules, record, now));

  const { state, firstEnd } = play(withDeadline(rules, deadline), record);
  if (rules.status(state) === 'playing') {
    throw new Refusal('unfinished', 'The game is not finished. Play it to its end.');
  }
  const score = rules.score(state);
  const id = idOf(record, firstEnd ?? { moves: record.moves.length, score });
  return { id, name, board, score, record: deflateSync(JSON.stringify(record)).toString('base64') };
}

function whyUnranked(rules: Rules, { config }: GameRecord, now: number): string {
  const { boards = {} } = gameNamed(rules.id) ?? {};
  if (rules.ranking(config) && Object.keys(boards).length === 0) {
    return `Only the daily challenge of ${rules.id} is ranked: its default config, on the seed daily-${dateOf(now)}.`;
  }
  return 'This config is not ranked. A custom board, goal, rule set or ammunition never is.';
}

interface End {
  moves: number;
  score: number;
}

function play(rules: Rules, record: GameRecord): { state: unknown; firstEnd: End | undefined } {
  let [played, firstEnd]: [number, End?] = [0];
  try {
    const state = playThrough(rules, record, {
      visit(reached, moves) {
        played = moves;
        if (firstEnd || rules.status(reached) === 'playing') return;
        firstEnd = { moves, score: rules.score(reached) };
      },
    });
    return { state, firstEnd };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new Refusal('illegal-move', error.message, { move: played + 1 });
  }
}

/** It leaves out the ticks before the first move and after the last, which could pad a copy. */
function idOf({ game, version, config, seed, moves }: GameRecord, end: End): string {
  const start = moves[0]?.[0] ?? 0;
  const story = moves.slice(0, end.moves).map(([tick, move]) => [tick - start, move]);
  const text = JSON.stringify([game, version, config, seed, story, end.score]);
  return createHash('sha256').update(text).digest('hex').slice(0, 24);
}

/** A ranked game has no long step, so a look at the time before each one is enough. */
function withDeadline(rules: Rules, deadline: number): Rules {
  const end = performance.now() + deadline;
  function inTime(state: unknown): unknown {
    if (performance.now() <= end) return state;
    throw new Refusal('too-large', `The replay takes longer than the ${deadline} ms allowed.`);
  }
  const tick = rules.tick?.bind(rules);
  return {
    ...rules,
    play: (state, move) => rules.play(inTime(state), move),
    tick: tick && ((state) => tick(inTime(state))),
  };
}
