import { readChoice, readObject } from '@games/core/kit';
import { createContext, useContext, useMemo, useState, type ReactElement } from 'react';
import { phrase } from '../i18n/translate.ts';
import { fingerprint, type WithOwnRecords } from '../runtime/own-records.ts';
import type { SessionOptions } from '../runtime/session.ts';
import type { WithStorage } from '../runtime/use-session.ts';
import { LAST_MODE, type StoredKind } from '../storage/keys.ts';
import { createValueStore } from '../storage/stores.ts';
import { openMode, useFollow, type Follow, type ModeOptions } from './mode-props.ts';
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

/** The app's props, once its own records and its storage have been dealt with. */
type KnownProps = GameProps & WithOwnRecords & WithStorage;

export interface ModeProps extends KnownProps, Pick<SessionOptions, 'mode'> {
  /** Differs when the props ask for another mode or level. */
  request?: string;
  /** Opens that, and reports each change. */
  follow?: Follow;
}

export interface Modes {
  /** Renders the game with the props of the chosen mode. */
  Switch: (props: {
    id: string;
    props: KnownProps;
    render: (props: ModeProps) => ReactElement;
  }) => ReactElement;
}

/** The player's choice, which lasts until the props change. */
interface Picked<Mode> {
  choice: ModeChoice<Mode>;
  /** The fingerprint of those props. */
  under: string;
  /** The mode that they opened. */
  propsMode: Mode;
}

/** The props that are about one game, and so are kept from the player's other modes. */
const NO_GIVEN_GAME = {
  seed: undefined,
  record: undefined,
  opening: undefined,
  onSeedChange: undefined,
  modeName: undefined,
};

/**
 * Gives a game several modes, and the props `mode`, `level` and `onModeChange`. Each mode is a
 * session of its own, so it has its own save, and undo never crosses from one to another.
 *
 * A `seed`, `config` or `record` prop applies to the mode that it opens. The other modes resume the
 * player's own saves. With none of those props, `mode` opens, or else the last mode opens again.
 *
 * @param first The mode that the default config opens.
 * @param configs The config that each mode starts with. The first needs none.
 */
export function defineModes<Mode extends string, Config = unknown>(
  first: NoInfer<Mode>,
  configs: Record<Mode, object | undefined>,
  options: ModeOptions<NoInfer<Mode>, Config> = {},
): Modes & { useMode: () => ModeState<Mode> } {
  const { modeOf, aliases } = options;
  const ModeContext = createContext<ModeState<Mode>>({ choose: () => undefined });
  const names = Object.keys(configs) as Mode[];
  const lastMode: StoredKind<{ mode: Mode }> = {
    id: LAST_MODE,
    name: phrase('choice of mode'),
    initial: { mode: first },
    parse(data) {
      const { mode } = readObject('choice', data, ['format', 'mode']);
      return { mode: readChoice('mode', mode, names) };
    },
  };

  const Switch: Modes['Switch'] = ({ id, props: appProps, render }) => {
    // A player who cannot switch must not be left in the mode that they chose on an earlier visit.
    const isFixed = appProps.controls?.modes === false;
    const props = isFixed ? { ...appProps, mode: appProps.mode ?? first } : appProps;
    const { seed, config, record, storageKey, level } = props;
    const hasNoOptions = seed === undefined && config === undefined && record === undefined;
    const asked = hasNoOptions && props.mode && (aliases?.get(props.mode) ?? props.mode);
    const request = asked ? fingerprint([asked, level, storageKey]) : undefined;
    const given = useMemo(() => fingerprint({ seed, config, record }), [seed, config, record]);
    const under = request ?? given;
    const last = useMemo(() => {
      // A damaged choice is not worth a notice: the first mode opens.
      const store = createValueStore(storageKey, id, lastMode, () => undefined);
      store.getState().refresh();
      return store;
    }, [storageKey, id]).getState();

    const [picked, pick] = useState<Picked<Mode>>();
    if (picked && (picked.under !== under || isFixed)) pick(undefined);
    const opened = names.find((name) => name === asked) ?? last.value.mode;
    const mode = picked?.choice.mode ?? (hasNoOptions ? opened : undefined);
    const propsMode = hasNoOptions ? first : picked?.propsMode;
    const isOtherMode = !modeOf && mode !== undefined && mode !== propsMode;

    function choose(choice: ModeChoice<Mode>, current: Mode): void {
      pick({ choice, under, propsMode: propsMode ?? current });
      if (hasNoOptions) last.update(() => ({ mode: choice.mode }));
    }

    const follow = useFollow(props, {
      request,
      openRequest(session) {
        const isLater = openMode(session, readChoice('mode', asked, names), level, options);
        if (!modeOf) last.update(() => ({ mode: opened }));
        return isLater;
      },
      pickedLevel: picked?.choice.level,
      nameOf: (inPlay) =>
        hasNoOptions || isOtherMode ? (modeOf?.(inPlay as Config) ?? mode) : undefined,
    });
    const own = isOtherMode && { ...NO_GIVEN_GAME, config: configs[mode], mode };

    return (
      <ModeContext.Provider value={{ choice: picked?.choice, choose }}>
        {render({ ...props, mode: undefined, request, follow, ...own })}
      </ModeContext.Provider>
    );
  };

  return { Switch, useMode: () => useContext(ModeContext) };
}
