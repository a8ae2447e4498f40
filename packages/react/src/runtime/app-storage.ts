// Runs the storage machine for one mounted game.
import { createActor, waitFor, type Actor } from 'xstate';
import { Copy } from '../storage/copy.ts';
import type { Notice } from '../storage/stored-value.ts';
import type { GameStorage } from './options.ts';
import { isActive, storageMachine } from './storage-machine.ts';
import type { Task, TaskState } from './use-task.ts';

type StorageActor = Actor<typeof storageMachine>;

export interface StorageState extends TaskState {
  /** That of the copy. */
  storageKey?: string;
  notice?: Notice;
  /** Takes each `storage` that the app passes. */
  offer?: (storage: GameStorage) => void;
}

/** By then a failure is more than a hiccup. */
const FAILURES_TO_TELL = 3;

const NOT_SAVED: Notice = (t) => t('Your game is not being saved just now. You can still play.');

/** The machines of games that are gone, until they have written all that they had. */
const closing = new Set<StorageActor>();

async function hurry(machine: StorageActor): Promise<void> {
  machine.send({ type: 'retry' });
  await waitFor(machine, (now) => now.status !== 'active' || now.matches({ open: 'failed' })).catch(
    // Another game has stopped it.
    () => undefined,
  );
}

export default function connect(task: Task<string, StorageState>): () => void {
  const { input: name, options, setState, restart } = task;
  const { storage } = options.current;
  if (!storage) return () => undefined;

  const send: StorageActor['send'] = (event) => {
    if (isActive(machine)) machine.send(event);
  };
  // A move stores its save and its score, which then make one write.
  const copy = new Copy(() => {
    queueMicrotask(send.bind(null, { type: 'change' }));
  });
  const machine: StorageActor = createActor(storageMachine, { input: { name, storage, copy } });
  const earlier = [...closing].filter((each) => each.getSnapshot().context.name === name);

  const saving: StorageState = {
    storageKey: copy.storageKey,
    offer(offered) {
      send({ type: 'offer', storage: offered });
    },
  };
  const failing = { ...saving, notice: NOT_SAVED };
  let shown: StorageState | undefined;

  machine.subscribe({
    next(snapshot) {
      const { error, text, failures } = snapshot.context;
      if (snapshot.matches('unreadable')) {
        const startOver = text === null ? undefined : send.bind(null, { type: 'startOver' });
        setState({ waiting: { error, retry: restart, startOver } });
      } else if (snapshot.matches('open')) {
        // What they failed to write would replace what is played from now on.
        for (const each of earlier.splice(0)) each.stop();
        const isUnsaved = failures >= FAILURES_TO_TELL && copy.differsFrom(snapshot.context.base);
        const state = isUnsaved ? failing : saving;
        if (state !== shown) setState((shown = state));
      }
    },
    complete() {
      closing.delete(machine);
      copy.close();
    },
  });
  machine.on('*', ({ type }) => {
    const { error, isClosed } = machine.getSnapshot().context;
    if (type === 'failed' && error) options.current.onError?.(error);
    if (type === 'outdated' && !isClosed) restart();
  });
  machine.start();
  void Promise.all(earlier.map(hurry)).then(send.bind(null, { type: 'read' }));

  return () => {
    closing.add(machine);
    send({ type: 'close' });
  };
}
