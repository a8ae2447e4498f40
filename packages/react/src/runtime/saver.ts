import type { GameContext, GameInput, Rules } from '@games/core';
import type { GameActor } from '@games/core/kit';
import type { StoreApi } from 'zustand/vanilla';
import { phrase } from '../i18n/translate.ts';
import { combineCleanups, listen } from '../listeners.ts';
import type { Notify } from '../storage/notices.ts';
import { readSave, writeSave, type Save } from '../storage/save.ts';
import type { ScoreState } from '../storage/scores.ts';
import { Slot, watchOtherTabs } from '../storage/slot.ts';
import { listenTo } from './game-events.ts';

interface SavesOptions {
  /** The key of the game in play. */
  key: string;
  /** A game opened by its seed is kept under that seed, so it never displaces another. */
  seed: string | undefined;
  rules: Rules;
  notify: Notify;
}

/** Keeps one actor's game in storage, and never writes over play from another tab. */
export class Saves {
  readonly #options: SavesOptions;
  #slot: Slot<Save>;

  constructor(options: SavesOptions) {
    this.#options = options;
    this.#slot = this.#slotFor(options.seed);
  }

  /** Opens the saved game with `open`, which throws if the game is not sound. */
  resume<T>(open: (input: GameInput) => T): T | undefined {
    const { key, seed } = this.#options;
    const wanted = seed ?? recallSeed(key);
    // A seed's latest save is either the game in play or the one under that seed.
    const other =
      wanted === undefined
        ? undefined
        : this.#slotFor(seed === undefined ? wanted : undefined, () => undefined);
    const timeOf = (slot?: Slot<Save>): number =>
      slot?.read((save) => (save.seed === wanted ? save.savedAt : undefined)) ?? -1;

    const openSave = ({ input }: Save): T => open(input);
    const otherTime = timeOf(other);
    const isOtherLater = otherTime >= 0 && otherTime > timeOf(this.#slot);
    return (isOtherLater ? other?.read(openSave) : undefined) ?? this.#slot.read(openSave);
  }

  /** Saves each change to the game, and takes over the moves that another tab makes in it. */
  track(actor: GameActor): () => void {
    let last = actor.getSnapshot().context;
    // A game that was just read from storage needs no writing back.
    let isInStep = last.cause === 'load';

    const catchUp = (): void => {
      this.#slot.read(({ seed, input }) => {
        if (seed !== actor.getSnapshot().context.record.seed) return;
        isInStep = true;
        actor.send({ type: 'load', ...input });
      });
    };

    const stopSaving = whenToStore(actor, (context) => {
      const before = last;
      last = context;
      const { seed } = context.record;
      const hasSwitched = seed !== before.record.seed;
      if (this.#options.seed === undefined) rememberSeed(this.#options.key, seed);
      else if (hasSwitched) this.#switchSlot(seed, before);

      if (isInStep && context.cause === 'load') {
        isInStep = false;
      } else if (hasSwitched && context.cause === 'load' && this.#slot.found?.seed === seed) {
        // An undone `New game` has brought back a copy, which may have been played on since.
        catchUp();
      } else {
        this.#makeRoom([seed, before.record.seed]);
        this.#slot.write(writeSave(this.#options.rules, context));
      }
    });
    const stopWatching = watchOtherTabs(() => {
      if (!this.#slot.isStale) return;
      catchUp();
      this.#stepAside(actor);
    });
    return combineCleanups(stopSaving, stopWatching, () => {
      this.#stepAside(actor);
    });
  }

  /** Once another tab's new game has taken the slot, this one's is kept under its seed. */
  #stepAside(actor: GameActor): void {
    const { context } = actor.getSnapshot();
    const { seed } = context.record;
    const taker = this.#slot.found?.seed;
    if (taker !== undefined && taker !== seed)
      this.#slotFor(seed).write(writeSave(this.#options.rules, context));
  }

  #switchSlot(seed: string, { record, undone }: GameContext): void {
    const isUnplayed = record.moves.length === 0 && undone.length === 0;
    if (isUnplayed) this.#slot.remove();
    this.#slot = this.#slotFor(seed);
  }

  /** Another tab's game in play moves under its seed, where that tab finds it after a reload. */
  #makeRoom(ownSeeds: string[]): void {
    const seed = this.#slot.found?.seed;
    if (seed !== undefined && !ownSeeds.includes(seed)) this.#slot.copyTo(this.#slotFor(seed));
  }

  #slotFor(seed: string | undefined, notify = this.#options.notify): Slot<Save> {
    const { key, rules } = this.#options;
    return new Slot({
      key: seed === undefined ? key : `${key}:seed:${seed}`,
      name: phrase('saved game'),
      parse: (data) => readSave(data, rules),
      notify,
    });
  }
}

// Tabs share one game in play, until they start different ones. Each then needs to know its own.
// Where storage is blocked, `Slot` tells the player.

function recallSeed(key: string): string | undefined {
  try {
    return sessionStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

function rememberSeed(key: string, seed: string): void {
  try {
    sessionStorage.setItem(key, seed);
  } catch {
    // A reload then opens the game that was last played in any tab.
  }
}

/**
 * Enters the game's score as it grows, so that a game which is left still counts. Where the lowest
 * score is best, only a win counts. A clock can take points away again, so a clocked game is
 * entered only as it ends or is left for a new one.
 *
 * @param given A record that came from outside. It is not the player's until they play on.
 */
export function keepScore(
  rules: Rules,
  actor: GameActor,
  scores: StoreApi<ScoreState>,
  given?: GameContext['record'],
): () => void {
  function enter({ state, record }: GameContext): void {
    const ranking = rules.ranking(record.config);
    if (!ranking || record === given) return;

    const score = rules.score(state);
    const status = rules.status(state);
    if (ranking.best === 'highest' ? score <= 0 : status !== 'won') return;
    const { seed, moves, assisted = false } = record;
    const entry = { seed, score, moves: moves.length, status, assisted, at: Date.now() };
    scores.getState().update(ranking, entry);
  }

  let last: GameContext | undefined;
  function follow(context: GameContext): void {
    if (rules.tick && last && context.cause === 'start') enter(last);
    if (!rules.tick || rules.status(context.state) !== 'playing') enter(context);
    last = context;
  }
  // However long a move's effects take, the best score must not give their result away.
  return whenToStore(actor, follow, Infinity);
}

/** In milliseconds: the most play that a crash of the browser can lose. */
const LONGEST_WAIT = 1000;

/**
 * Calls `store` for the game as it is, and then whenever it comes to rest with another record, or
 * once a second if it never does. So storage does not delay the frame that answers the player.
 * Nothing waits once the page is hidden or left. Returns a function that stores what waits, and stops.
 *
 * @param longestWait In place of that second.
 */
function whenToStore(
  actor: GameActor,
  store: (context: GameContext) => void,
  longestWait = LONGEST_WAIT,
): () => void {
  let waiting: { context: GameContext; since: number } | undefined;
  let { record } = actor.getSnapshot().context;

  function flush(): void {
    const context = waiting?.context;
    waiting = undefined;
    if (context) store(context);
  }

  store(actor.getSnapshot().context);
  return combineCleanups(
    listenTo(actor, {
      // After an undo or a restart, the new record no longer holds all that the old one did.
      replaced: flush,
      snapshot(snapshot) {
        const { context } = snapshot;
        // A look at an earlier moment changes nothing.
        if (context.present) return;
        if (context.record !== record) {
          record = context.record;
          waiting = { context, since: waiting?.since ?? performance.now() };
        }
        const isOverdue = waiting && performance.now() - waiting.since >= longestWait;
        // A clocked game's record grows with every tick, also while the player does nothing.
        const isTicking = record.ticks > 0 && snapshot.matches('idle');
        const isShown = !snapshot.matches('animating') && context.shown === context.effects.length;
        if (isOverdue || (isShown && !isTicking)) flush();
      },
    }),
    listen(window, { pagehide: flush }),
    listen(document, { visibilitychange: flush }),
    flush,
  );
}
