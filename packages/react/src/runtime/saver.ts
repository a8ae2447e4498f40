import type { GameContext, GameInput, Rules } from '@games/core';
import type { GameActor } from '@games/core/kit';
import type { StoreApi } from 'zustand/vanilla';
import { combineCleanups, listen } from '../listeners.ts';
import { gameDigest, isHelped, type Assistance } from '../storage/assistance.ts';
import { seedKey, type NamedKey } from '../storage/keys.ts';
import { packSave, type Save } from '../storage/save.ts';
import { storedValue, type Notify, type StoredValue } from '../storage/stored-value.ts';
import type { ScoreState, ValueState } from '../storage/stores.ts';
import { getItem, setItem, watchOtherTabs } from '../storage/web-storage.ts';
import { listenTo } from './game-events.ts';

type StoredSave = StoredValue<Save, object>;

/**
 * Opens the saved game if there is one, and returns it with the function that starts saving.
 *
 * Tabs share one game in play, until they start different ones. Each tab therefore notes its own
 * seed in sessionStorage, and a game that loses the shared key is saved under its seed.
 *
 * @param key The key of the game in play.
 * @param givenSeed A game opened by its seed is saved under that seed, so it displaces no other.
 * @param version The version of the rules that a new game gets.
 * @param open Throws if the game is not valid.
 */
export function openSave(
  key: NamedKey<Save>,
  givenSeed: string | undefined,
  rules: Rules,
  version: number,
  notify: Notify,
  open: (input: GameInput) => GameActor,
): [resumed: GameActor | undefined, startSaving: (actor: GameActor) => () => void] {
  const saveFor = (seed?: string, onError = notify): StoredSave =>
    storedValue(seedKey(key, seed), onError);
  let current = saveFor(givenSeed);

  function resume(): GameActor | undefined {
    const wanted = givenSeed ?? getItem(key.path, 'sessionStorage');
    const timeOf = (stored: StoredSave): number =>
      stored.read(({ record, savedAt }) => (record.seed === wanted ? savedAt : -1)) ?? -1;
    function openGame({ record, input }: Save): GameActor {
      const isUnplayed = record.moves.length + record.ticks + (input.undone as []).length === 0;
      const { seed, config } = record;
      // Only play ties a game to its version of the rules, or a config that may be the player's work.
      const isTied = !isUnplayed || (version === rules.version && !rules.ranking(config));
      const isKept = isTied || record.version === version;
      return open(isKept ? input : { seed, config, abandoned: input.abandoned });
    }
    if (wanted !== null) {
      // A seed's latest save is either the game in play or the one under that seed.
      const other = saveFor(givenSeed === undefined ? wanted : undefined, () => undefined);
      const otherTime = timeOf(other);
      const resumed = otherTime >= 0 && otherTime > timeOf(current) && other.read(openGame);
      if (resumed) return resumed;
    }
    return current.read(openGame);
  }

  /** Saves each change, and loads the moves that another tab makes. Returns a function that stops. */
  function startSaving(actor: GameActor): () => void {
    let last = actor.getSnapshot().context;
    // A game that was just read from storage needs no writing back.
    let isFromStorage = last.cause === 'load';

    function reload(): void {
      current.read(({ record, input }) => {
        if (record.seed !== actor.getSnapshot().context.record.seed) return;
        isFromStorage = true;
        actor.send({ type: 'load', ...input });
      });
    }

    function save(context: GameContext): void {
      const { record, undone } = last;
      last = context;
      const { seed } = context.record;
      const isNewSeed = seed !== record.seed;
      if (givenSeed === undefined) {
        // If this fails, a reload opens the game that was last played in any tab.
        setItem(key.path, seed, 'sessionStorage');
      } else if (isNewSeed) {
        const wasUnplayed = record.moves.length + undone.length === 0;
        if (wasUnplayed) current.remove();
        current = saveFor(seed);
      }

      if (isFromStorage && context.cause === 'load') {
        isFromStorage = false;
        return;
      }
      const storedSeed = current.peek()?.record.seed;
      if (isNewSeed && context.cause === 'load' && storedSeed === seed) {
        // An undone `New game` has brought back a copy, which may have been played on since.
        reload();
        return;
      }
      // Another tab's game moves under its seed, where that tab finds it after a reload.
      if (storedSeed !== undefined && storedSeed !== seed && storedSeed !== record.seed) {
        current.copyTo(saveFor(storedSeed));
      }
      current.write(packSave(rules, context));
    }

    /** Once another tab's new game has taken the key, this tab's game is saved under its seed. */
    function saveIfDisplaced(): void {
      const { context } = actor.getSnapshot();
      const { seed } = context.record;
      if ((current.peek()?.record.seed ?? seed) !== seed) {
        saveFor(seed).write(packSave(rules, context));
      }
    }

    return combineCleanups(
      whenToStore(actor, save),
      watchOtherTabs(() => {
        if (!current.isStale()) return;
        reload();
        saveIfDisplaced();
      }),
      saveIfDisplaced,
    );
  }

  return [resume(), startSaving];
}

/**
 * Enters the game's score as it grows, so that a game which is left still counts. Where the lowest
 * score is best, only a win counts. A clock can take points away again, so a clocked game is
 * entered only as it ends or is left for a new one.
 *
 * @param given A record that came from outside. It is not the player's until they play on.
 */
export function trackScores(
  rules: Rules,
  actor: GameActor,
  scores: StoreApi<ScoreState>,
  given?: GameContext['record'],
): () => void {
  function enter({ state, record }: GameContext): void {
    const ranking = rules.ranking(record.config, record.version);
    if (!ranking || record === given) return;

    const score = rules.score(state);
    const status = rules.status(state);
    if (ranking.best === 'highest' ? score <= 0 : status !== 'won') return;
    const { seed, moves, assisted = false } = record;
    scores
      .getState()
      .update(ranking, { seed, score, moves: moves.length, status, assisted, at: Date.now() });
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

/** Marks as assisted each try at a game that the bot has helped with. A finished one keeps its result. */
export function trackHelp(
  rules: Rules,
  actor: GameActor,
  assistance: StoreApi<ValueState<Assistance>>,
): () => void {
  function check(): void {
    const { record, state, present, cause } = actor.getSnapshot().context;
    // A new try is the player's own. If this move is the bot's, it says so next.
    if (record.assisted && !present && cause === 'move' && record.moves.length === 1) {
      assistance.getState().update((known) => {
        const watched = known.watched.filter((digest) => digest !== gameDigest(record));
        return watched.length < known.watched.length ? { ...known, watched } : known;
      });
    }
    if (record.assisted || present || rules.status(state) !== 'playing') return;
    if (isHelped(assistance.getState().value, record)) actor.send({ type: 'assist' });
  }
  function readAndCheck(): void {
    assistance.getState().refresh();
    check();
  }
  readAndCheck();
  return combineCleanups(
    listenTo(actor, { replaced: readAndCheck, moved: check }),
    watchOtherTabs(assistance.getState().refresh),
  );
}

/** In milliseconds: the most play that a crash of the browser can lose. */
const LONGEST_WAIT = 1000;

/**
 * Calls `store` for the game as it is, and then whenever it comes to rest with another record, or
 * once a second if it never does. So storage does not delay the frame that answers the player.
 * It flushes when the page is hidden or left. Returns a function that flushes and stops.
 *
 * @param longestWait In place of that second.
 */
function whenToStore(
  actor: GameActor,
  store: (context: GameContext) => void,
  longestWait = LONGEST_WAIT,
): () => void {
  let pending: GameContext | undefined;
  let pendingSince = 0;
  let { record } = actor.getSnapshot().context;

  function flush(): void {
    const context = pending;
    pending = undefined;
    if (context) store(context);
  }

  store(actor.getSnapshot().context);
  return combineCleanups(
    listenTo(actor, {
      // After an undo or a restart, the new record no longer holds all that the old one did.
      replaced: flush,
      snapshot(snapshot) {
        const { context } = snapshot;
        // Seeking to an earlier move changes nothing.
        if (context.present) return;
        const isNew = context.record !== record;
        if (isNew) {
          record = context.record;
          if (!pending) pendingSince = performance.now();
          pending = context;
        }
        // Between two moves no frame is waiting, so that is a better moment than the next move.
        const isOverdue = performance.now() - pendingSince >= longestWait * (isNew ? 1 : 0.8);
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
