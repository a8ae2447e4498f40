import { readChoice, readObject } from '@games/core/kit';
import { createContext, useContext, useMemo, useState, type ReactElement } from 'react';
import { phrase } from '../i18n/translate.ts';
import type { SessionOptions } from '../runtime/session.ts';
import { fingerprint } from '../runtime/use-session.ts';
import { LAST_MODE, type StoredKind } from '../storage/keys.ts';
import { createValueStore } from '../storage/stores.ts';
import type { GameProps } from './props.ts';

/** What the player has chosen. Each choice is a new object. */
export interface ModeChoice<Mode> {
  mode: Mode;
  level?: number;
  /** Whatever else tells two games of a mode apart, such as their pace. */
  variant?: string;
}

export interface ModeState<Mode> {
  /** There is none until the player has made one. */
  choice?: ModeChoice<Mode>;
  /** @param current The mode that is being left. */
  choose: (choice: ModeChoice<Mode>, current: Mode) => void;
}

export interface Modes {
  /** Renders the game with the props of the chosen mode. */
  Switch: (props: {
    id: string;
    props: GameProps;
    render: (props: GameProps & SessionOptions) => ReactElement;
  }) => ReactElement;
}

/**
 * Gives a game several modes. Each is a session of its own, so it has its own save, and undo never
 * crosses from one to another.
 *
 * A `seed`, `config` or `record` prop applies to the mode that it opens. The other modes resume the
 * player's own saves. With none of those props, the last mode opens again.
 *
 * @param first The mode that the default config opens.
 * @param configs The config that each mode starts with. The first needs none.
 */
export function defineModes<Mode extends string>(
  first: NoInfer<Mode>,
  configs: Record<Mode, object | undefined>,
): Modes & { useMode: () => ModeState<Mode> } {
  const ModeContext = createContext<ModeState<Mode>>({ choose: () => undefined });
  const lastMode: StoredKind<{ mode: Mode }> = {
    id: LAST_MODE,
    name: phrase('choice of mode'),
    initial: { mode: first },
    parse(data) {
      const { mode } = readObject('choice', data, ['format', 'mode']);
      return { mode: readChoice('mode', mode, Object.keys(configs) as Mode[]) };
    },
  };

  const Switch: Modes['Switch'] = ({ id, props, render }) => {
    const { seed, config, record, storageKey } = props;
    const options = useMemo(() => fingerprint({ seed, config, record }), [seed, config, record]);
    const hasNoOptions = seed === undefined && config === undefined && record === undefined;
    const last = useMemo(() => {
      // A damaged choice is not worth a notice: the first mode opens.
      const store = createValueStore(storageKey, id, lastMode, () => undefined);
      store.getState().refresh();
      return store.getState();
    }, [storageKey, id]);

    const [picked, pick] = useState<{
      options: string;
      propsMode: Mode;
      choice: ModeChoice<Mode>;
    }>();
    const own = picked?.options === options ? picked : undefined;
    const mode = own?.choice.mode ?? (hasNoOptions ? last.value.mode : undefined);
    const propsMode = hasNoOptions ? first : own?.propsMode;
    const overrides = mode !== undefined &&
      mode !== propsMode && {
        seed: undefined,
        record: undefined,
        onSeedChange: undefined,
        config: configs[mode],
        mode,
      };

    function choose(choice: ModeChoice<Mode>, current: Mode): void {
      pick({ options, propsMode: propsMode ?? current, choice });
      if (hasNoOptions) last.update(() => ({ mode: choice.mode }));
    }
    return (
      <ModeContext.Provider value={{ choice: own?.choice, choose }}>
        {render({ ...props, ...overrides })}
      </ModeContext.Provider>
    );
  };

  return { Switch, useMode: () => useContext(ModeContext) };
}
