import type { GameInput, Rules } from '@games/core';
import { readInteger, readText, type GameActor } from '@games/core/kit';
import { createActor, fromCallback, type AnyStateMachine } from 'xstate';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { combineCleanups } from '../listeners.ts';
import { GameClock } from '../motion/clock.ts';
import { Motion } from '../motion/motion.ts';
import { ALL_GAMES, ASSISTANCE } from '../storage/assistance.ts';
import { saveKey, type NamedKey, type StoredKind } from '../storage/keys.ts';
import type { Save } from '../storage/save.ts';
import {
  createNoticeStore,
  createScoreStore,
  createValueStore,
  type ValueState,
} from '../storage/stores.ts';
import { keysBeside } from '../storage/web-storage.ts';
import { listenTo } from './game-events.ts';
import { openSave, trackHelp, trackScores } from './saver.ts';
import { sessionMachine } from './session-machine.ts';
import {
  sessions,
  type Session,
  type Dealing,
  type SessionOptions,
  type Stores,
} from './session.ts';
import { Ticker } from './ticker.ts';

/**
 * Writes nothing and sets no timer, so React may call it twice. Bad options throw `InputError`.
 *
 * @param memory Stands in for storage where there is no `storageKey`.
 */
export function createSession(
  { rules, machine }: { rules: Rules; machine: AnyStateMachine },
  options: SessionOptions,
  memory: Stores = new Map(),
): Session {
  const { seed, config, record, version, storageKey, hasDealer = false } = options;
  const clock = new GameClock();
  const notices = createNoticeStore();
  const { notify } = notices.getState();
  const scores = createScoreStore(storageKey, notify);
  const stores = storageKey === undefined ? memory : new Map<object, unknown>();

  function storeFor<Value extends object>(
    kind: StoredKind<Value>,
    game = rules.id,
  ): StoreApi<ValueState<Value>> {
    const store = stores.get(kind) ?? createValueStore(storageKey, game, kind, notify);
    stores.set(kind, store);
    return store as StoreApi<ValueState<Value>>;
  }
  const assistance = storeFor(ASSISTANCE, ALL_GAMES);

  function open(input: GameInput): GameActor {
    const opened = createActor(machine, {
      id: rules.id,
      input: { ...input, version },
      clock,
    }) as GameActor;
    const snapshot = opened.getSnapshot();
    if (snapshot.status === 'error') throw snapshot.error;
    return opened;
  }

  // Checked here, or the saved game would be blamed for it.
  if (version !== undefined) readInteger('version', version, 1, rules.version);
  const key = saveKeyFor(rules, options);
  const [resumed, startSaving] = key
    ? openSave(key, seed, rules, version ?? rules.version, notify, open)
    : [];
  const actor = resumed ?? open({ seed, config, record });
  const given = record === undefined ? undefined : actor.getSnapshot().context.record;
  const ticker = new Ticker(actor, clock);
  const dealing = createStore<Dealing>(() => ({
    hasDealer,
    hasGame: !hasDealer || (resumed ?? seed ?? record) !== undefined,
  }));

  const actors = {
    ticker: fromCallback(() => ticker.start()),
    saver: fromCallback(() =>
      combineCleanups(
        startSaving?.(actor),
        trackHelp(rules, actor, assistance),
        trackScores(rules, actor, scores, given),
        storageKey === undefined ? undefined : limitStorage(storageKey, rules, actor),
      ),
    ),
  };
  const sessionActor = createActor(sessionMachine.provide({ actors }), {
    id: 'session',
    input: { rules, game: actor, clock },
    clock,
  }).start();

  listenTo(actor, {
    rejected({ error }) {
      notify(() => error.message);
    },
  });

  const session: Session = {
    rules,
    actor,
    version: version ?? rules.version,
    sessionActor,
    clock,
    motion: new Motion(clock),
    scores,
    notices,
    assistance,
    storageKey,
    saveKey: seed === undefined ? key : undefined,
    stores,
    storeFor,
    dealing,
    start(event, before) {
      const { config = actor.getSnapshot().context.record.config } = event;
      const isSeeded = event.seed !== undefined || 'record' in event;
      function start(dealt = event.seed): void {
        before?.();
        const seeded = { ...event, seed: dealt };
        // Unlike `restart`, a `load` leaves no game for `Undo` to bring back.
        if (dealing.getState().hasGame) actor.send(seeded);
        else {
          actor.start();
          actor.send({ ...seeded, config, type: 'load' });
        }
        dealing.setState({ hasGame: true, deal: undefined });
      }
      if (isSeeded || !dealing.getState().hasDealer) start();
      else dealing.setState({ deal: { session, config, start } });
    },
    catchUp: () => ticker.catchUp(),
    play(move) {
      if (dealing.getState().deal) return false;
      const before = actor.getSnapshot().context.record;
      actor.send({ type: 'move', move });
      return actor.getSnapshot().context.record !== before;
    },
    setPaused(isPaused) {
      sessionActor.send(isPaused ? { type: 'pause', reason: 'player' } : { type: 'resume' });
    },
    mount() {
      actor.start();
      sessionActor.send({ type: 'mount' });
      return () => {
        sessionActor.send({ type: 'unmount' });
      };
    },
    showIn(view) {
      if (view === clock.view) return;
      clock.view = view;
      sessionActor.send({ type: 'window.changed' });
    },
    hold(reason) {
      sessionActor.send({ type: 'hold', reason });
      return () => {
        sessionActor.send({ type: 'release', reason });
      };
    },
  };
  sessions.set(actor, session);
  if (!dealing.getState().hasGame) session.start({ type: 'load' });
  return session;
}

/** Storage with no more keys than this is within every limit of trim.ts. */
const FEW_KEYS = 20;

/** Trims storage as each game starts. Returns a function that stops. */
function limitStorage(storageKey: string, rules: Rules, actor: GameActor): () => void {
  function trim(): void {
    if (keysBeside(storageKey).length <= FEW_KEYS) return;
    import('../storage/trim.ts').then(
      ({ trimStored }) => trimStored(storageKey, rules, actor.getSnapshot().context.record.seed),
      () => undefined,
    );
  }
  trim();
  return listenTo(actor, {
    replaced({ cause }) {
      if (cause === 'start') trim();
    },
  });
}

function saveKeyFor(rules: Rules, options: SessionOptions): NamedKey<Save> | undefined {
  const { config, record, storageKey, mode, saveAs } = options;
  if (storageKey === undefined || record !== undefined) return undefined;
  const variant =
    config === undefined
      ? undefined
      : (mode ?? JSON.stringify(rules.parseConfig(config)) + (saveAs ?? ''));
  return saveKey(readText('storageKey', storageKey), rules, variant);
}
