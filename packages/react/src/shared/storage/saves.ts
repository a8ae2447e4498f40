import type { GameContext, GameInput, Rules } from '@games/core';
import type { GameActor } from '@games/core/kit';
import type { Notify } from '../game/notices.ts';
import { together } from '../listeners.ts';
import { phrase } from '../words/translate.ts';
import { watchOtherTabs } from './other-tabs.ts';
import { readSave, writeSave, type Save } from './save.ts';
import { Slot } from './slot.ts';
import { recallSeed, rememberSeed } from './tab-seed.ts';
import { whenToStore } from './when-to-store.ts';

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
    return together(stopSaving, stopWatching, () => {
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
