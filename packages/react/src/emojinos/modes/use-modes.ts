import { readChoice, readObject } from '@games/core/kit';
import { rules, type Config } from '@games/emojinos';
import { useMemo, useState } from 'react';
import { fingerprint } from '../../shared/fingerprint.ts';
import type { GameProps } from '../../shared/frame/props.ts';
import type { SessionOptions } from '../../shared/game/session.ts';
import { createStored, storedKey, type StoredKind } from '../../shared/storage/stored.ts';

/** Each has a game of its own, which starts with this config. */
const MODES = {
  garden: undefined,
  puzzle: { mode: 'puzzle' },
  'duel-bot': { mode: 'duel', opponent: 'bot' },
  'duel-human': { mode: 'duel', opponent: 'human' },
  // Rain on the gap sets off a chain.
  sandbox: { mode: 'sandbox', board: '🔥 🌱 . 🌱\n. . 🌱 .' },
} as const;

export type Mode = keyof typeof MODES;

export const modeOf = (config: Config): Mode =>
  config.mode === 'duel' ? `duel-${config.opponent}` : config.mode;

const LAST_MODE: StoredKind<{ mode: Mode }> = {
  id: 'mode',
  name: 'choice of mode',
  initial: { mode: 'garden' },
  parse(data) {
    const { mode } = readObject('choice', data, ['format', 'mode']);
    return { mode: readChoice('mode', mode, Object.keys(MODES) as Mode[]) };
  },
};

/** What the player has chosen. Each choice is a new object. */
export interface Choice {
  mode: Mode;
  level?: number;
}

export interface Modes {
  /** The props of the game in the chosen mode. */
  props: GameProps<Config> & SessionOptions<Config>;
  choice: Choice | undefined;
  /** @param current The mode that is being left. */
  choose: (choice: Choice, current: Mode) => void;
}

/**
 * A seed, config or record opens one mode, the home. The other modes are the player's own games,
 * the same wherever they are reached from. With none of those props, the last mode opens again.
 */
export function useModes(props: GameProps<Config>): Modes {
  const { seed, config, record, storageKey } = props;
  const asked = useMemo(() => fingerprint([seed, config, record]), [seed, config, record]);
  const isPlain = seed === undefined && config === undefined && record === undefined;

  const last = useMemo(() => {
    // A damaged choice is not worth a notice: the garden opens.
    const store = createStored(
      LAST_MODE,
      storedKey(storageKey, rules.id, LAST_MODE),
      () => undefined,
    );
    store.getState().refresh();
    return store.getState();
  }, [storageKey]);
  const [picked, pick] = useState<{ asked: string; home: Mode; choice: Choice }>();
  const own = picked?.asked === asked ? picked : undefined;
  const mode = own?.choice.mode ?? (isPlain ? last.value.mode : undefined);
  const home = isPlain ? 'garden' : own?.home;

  const away = mode !== undefined &&
    mode !== home && {
      seed: undefined,
      record: undefined,
      onSeedChange: undefined,
      config: MODES[mode],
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
