import { readChoice, readObject } from '@games/core/kit';
import { useMemo, useState } from 'react';
import { fingerprint } from '../fingerprint.ts';
import { withoutNulls } from '../host/check-props.ts';
import type { GameProps } from '../host/props.ts';
import { createStored, storedKey, type StoredKind } from '../storage/stored.ts';
import { phrase } from '../words/translate.ts';
import type { SessionOptions } from './options.ts';

export interface ModeList<Mode extends string, Config> {
  game: string;
  /** The mode that the default config opens. */
  first: Mode;
  /** Each mode has a game of its own, which starts with this config. The first needs none. */
  configs: Record<Mode, Partial<Config> | undefined>;
}

const lastModeIn = <Mode extends string>({
  first,
  configs,
}: ModeList<Mode, unknown>): StoredKind<{ mode: Mode }> => ({
  id: 'mode',
  name: phrase('choice of mode'),
  initial: { mode: first },
  parse(data) {
    const { mode } = readObject('choice', data, ['format', 'mode']);
    return { mode: readChoice('mode', mode, Object.keys(configs) as Mode[]) };
  },
});

/** What the player has chosen. Each choice is a new object. */
export interface Choice<Mode> {
  mode: Mode;
  level?: number;
}

export interface Modes<Mode, Config, Move> {
  /** The props of the game in the chosen mode. */
  props: GameProps<Config, Move> & SessionOptions<Config, Move>;
  choice: Choice<Mode> | undefined;
  /** @param current The mode that is being left. */
  choose: (choice: Choice<Mode>, current: Mode) => void;
}

/**
 * A seed, config or record opens one mode, the home. The other modes are the player's own games,
 * the same wherever they are reached from. With none of those props, the last mode opens again.
 */
export function useModes<Mode extends string, Config, Move>(
  props: GameProps<Config, Move>,
  list: ModeList<Mode, Config>,
): Modes<Mode, Config, Move> {
  const { seed, config, record, storageKey } = withoutNulls(props);
  const asked = useMemo(() => fingerprint({ seed, config, record }), [seed, config, record]);
  const isPlain = seed === undefined && config === undefined && record === undefined;

  const last = useMemo(() => {
    // A damaged choice is not worth a notice: the first mode opens.
    const kind = lastModeIn(list);
    // The props have not been checked yet.
    const key = typeof storageKey === 'string' ? storedKey(storageKey, list.game, kind) : undefined;
    const store = createStored(kind, key, () => undefined);
    store.getState().refresh();
    return store.getState();
  }, [storageKey, list]);
  const [picked, pick] = useState<{ asked: string; home: Mode; choice: Choice<Mode> }>();
  const own = picked?.asked === asked ? picked : undefined;
  const mode = own?.choice.mode ?? (isPlain ? last.value.mode : undefined);
  const home = isPlain ? list.first : own?.home;

  const away = mode !== undefined &&
    mode !== home && {
      seed: undefined,
      record: undefined,
      onSeedChange: undefined,
      config: list.configs[mode],
      mode,
    };
  return {
    props: { ...props, ...away },
    choice: own?.choice,
    choose(choice, current) {
      pick({ asked, home: home ?? current, choice });
      if (isPlain) last.update(() => ({ mode: choice.mode }));
    },
  };
}
