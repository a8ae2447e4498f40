// What an app lets the player do. It limits the player alone: the ref and the props can do it all.
import { mismatch, readObject } from '@games/core/kit';
import { createContext, useContext, useMemo } from 'react';

/** Each feature is on unless it is `false`. */
export interface GameControls {
  /** `Undo`, `Redo` and `Take back`. */
  undo?: boolean;
  hint?: boolean;
  watch?: boolean;
  /** It is off with `hint` too, since it shows the bot's moves. */
  review?: boolean;
  /** `New game`, and every button that begins a game again. */
  newGame?: boolean;
  /** The switch of modes, sizes, difficulties and levels. */
  modes?: boolean;
}

const FEATURES = ['undo', 'hint', 'watch', 'newGame', 'modes', 'review'] as const;

/** Throws `InputError` for a misspelt feature, which would otherwise stay on unseen. */
export function checkControls(controls: unknown = {}): void {
  for (const [name, isOn] of Object.entries(readObject('controls', controls, FEATURES))) {
    if (typeof (isOn ?? true) !== 'boolean')
      throw mismatch(`controls.${name}`, 'of type boolean', isOn);
  }
}

/** The features that are on, and what follows from them. */
export interface ActiveControls extends Required<GameControls> {
  nextLevel: boolean;
  /** Undo, Hint and Watch are all on, so a text may name the three. */
  allHelp: boolean;
}

export function useActiveControls(props: {
  controls?: GameControls;
  mode?: string;
  level?: number;
}): ActiveControls {
  const { controls = {}, mode, level } = props;
  const isOn = (name: keyof GameControls): boolean => controls[name] !== false;
  const [undo, hint, watch] = [isOn('undo'), isOn('hint'), isOn('watch')];
  const [newGame, modes] = [isOn('newGame'), isOn('modes')];
  const review = hint && isOn('review');
  // An app that fixes the mode and not the level offers all of that mode's levels.
  const nextLevel = newGame && (modes || (mode !== undefined && level === undefined));
  return useMemo(
    () => ({
      undo,
      hint,
      watch,
      review,
      newGame,
      modes,
      nextLevel,
      allHelp: undo && hint && watch,
    }),
    [undo, hint, watch, review, newGame, modes, nextLevel],
  );
}

/** Outside a game, nothing is switched off. */
export const ControlsContext = createContext<ActiveControls>({
  undo: true,
  hint: true,
  watch: true,
  review: true,
  newGame: true,
  modes: true,
  nextLevel: true,
  allHelp: true,
});

export const useControls = (): ActiveControls => useContext(ControlsContext);
