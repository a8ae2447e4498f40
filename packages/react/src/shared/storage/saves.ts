import type { GameContext, GameInput } from '@games/core';
import type { GameActor } from '@games/core/kit';
import { together } from '../listeners.ts';
import { watchOtherTabs } from './other-tabs.ts';
import { readSave, writeSave, type Save } from './save.ts';
import { Slot } from './slot.ts';
import { whenToStore } from './when-to-store.ts';

interface SavesOptions {
  /** The key of the game in play. */
  key: string;
  /** A game opened by its seed is kept under that seed, so it never displaces another. */
  seed: string | undefined;
  rulesVersion: number;
  notify: (text: string) => void;
}

/** Keeps one actor's game in storage. */
export class Saves {
  readonly #options: SavesOptions;
  #slot: Slot<Save>;

  constructor(options: SavesOptions) {
    this.#options = options;
    this.#slot = this.#slotFor(options.seed);
  }

  /** Opens the saved game with `open`, which throws if the game is not sound. */
  resume<T>(open: (input: GameInput) => T): T | undefined {
    const { seed } = this.#options;
    const own = this.#slot.read(({ savedAt, input }) => ({ savedAt, opened: open(input) }));
    if (seed === undefined) return own?.opened;

    // The game in play may have this very seed. Its faults are told on its own page.
    const inPlay = this.#slotFor(undefined, () => undefined).read((save) => {
      const isLatest = save.seed === seed && save.savedAt > (own?.savedAt ?? -1);
      return isLatest ? open(save.input) : undefined;
    });
    return inPlay ?? own?.opened;
  }

  /** Saves each change to the game, and takes over the moves that another tab makes in it. */
  track(actor: GameActor): () => void {
    // A game that was just read from storage needs no writing back.
    const { cause, record } = actor.getSnapshot().context;
    const resumed = cause === 'load' ? record : undefined;
    let isCatchingUp = false;

    const stopSaving = whenToStore(actor, (context) => {
      if (!isCatchingUp && context.record !== resumed) this.#write(context);
    });
    const stopWatching = watchOtherTabs(() => {
      if (!this.#slot.isStale) return;
      this.#slot.read(({ seed, input }) => {
        if (seed !== actor.getSnapshot().context.record.seed) return;
        isCatchingUp = true;
        actor.send({ type: 'load', ...input });
        isCatchingUp = false;
      });
    });
    return together(stopSaving, stopWatching);
  }

  #write(context: GameContext): void {
    if (this.#options.seed !== undefined) {
      const slot = this.#slotFor(context.record.seed);
      if (slot.key !== this.#slot.key) this.#slot = slot;
    }
    this.#slot.write(writeSave(context));
  }

  #slotFor(seed: string | undefined, notify = this.#options.notify): Slot<Save> {
    const { key, rulesVersion } = this.#options;
    return new Slot({
      key: seed === undefined ? key : `${key}:seed:${seed}`,
      name: 'saved game',
      parse: (data) => readSave(data, rulesVersion),
      notify,
    });
  }
}
