import { readChoice, readObject, type GameActor } from '@games/core/kit';
import { createContext, useContext, useMemo, useRef, useState, type ReactElement } from 'react';
import { useLatest } from '../hooks.ts';
import { phrase } from '../i18n/translate.ts';
import { listenTo } from '../runtime/game-events.ts';
import type { Session, SessionOptions } from '../runtime/session.ts';
import { fingerprint } from '../runtime/use-session.ts';
import { LAST_MODE, type StoredKind } from '../storage/keys.ts';
import type { Notify } from '../storage/stored-value.ts';
import { createValueStore } from '../storage/stores.ts';
import { storeFor } from '../ui/use-stored.ts';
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

/** What the `mode` and `level` props ask for, where the save that has opened holds another game. */
export interface ModeRequest<Mode, Config> {
  actor: object;
  /** That of the game in play. */
  config: Config;
  mode: Mode;
  level: number;
  read: <Value extends object>(kind: StoredKind<Value>) => Value;
  notify: Notify;
}

interface ModeOptions<Mode, Config> {
  /** For modes that share one save, as the sizes of 2048 do: names the mode of a config. */
  modeOf?: (config: Config) => string;
  /** Goes to that game with `switchGame`. Returns `true` if that happens later. */
  open?: (request: ModeRequest<Mode, Config>) => unknown;
  /** Other names that the `mode` prop takes. */
  aliases?: ReadonlyMap<string, Mode>;
}

export interface ModeProps extends GameProps, Pick<SessionOptions, 'mode'> {
  /** Differs when the props ask for another mode or level. */
  request?: string;
  /** Opens that in a mounted session, and reports each change. Returns a function that stops. */
  follow?: (session: Session) => () => void;
}

export interface Modes {
  /** Renders the game with the props of the chosen mode. */
  Switch: (props: {
    id: string;
    props: GameProps;
    render: (props: ModeProps) => ReactElement;
  }) => ReactElement;
}

/** The sessions that are waiting for the code that opens their level. */
const switching = new WeakSet<Session>();

const configOf = (actor: GameActor): { level?: number } =>
  actor.getSnapshot().context.record.config as object;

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
  { modeOf, open, aliases }: ModeOptions<NoInfer<Mode>, Config> = {},
): Modes & { useMode: () => ModeState<Mode> } {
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

  /** Throws `InputError` for a mode or level that the game lacks. */
  function openProps(session: Session, mode: Mode, asked: number | undefined): void {
    const { actor, rules, notices } = session;
    const config = configOf(actor) as Config & { level?: number };
    // A mode with no levels ignores the prop.
    const level = config.level && (asked ?? config.level);
    readChoice('mode', mode, names);
    if (level === config.level && mode === (modeOf?.(config) ?? mode)) return;
    rules.parseConfig({ ...config, ...(level !== undefined && { level }) });
    function read<Value extends object>(kind: StoredKind<Value>): Value {
      const store = storeFor(session, kind);
      store.getState().refresh();
      return store.getState().value;
    }
    const isLater = open?.({ ...notices.getState(), actor, config, mode, level: level ?? 0, read });
    if (isLater && configOf(actor) === config) switching.add(session);
  }

  const Switch: Modes['Switch'] = ({ id, props, render }) => {
    const { seed, config, record, storageKey, level } = props;
    const hasNoOptions = seed === undefined && config === undefined && record === undefined;
    const asked = hasNoOptions && props.mode && (aliases?.get(props.mode) ?? (props.mode as Mode));
    const request = fingerprint(asked && [asked, level, storageKey]);
    const options = useMemo(() => fingerprint({ seed, config, record }), [seed, config, record]);
    const last = useMemo(() => {
      // A damaged choice is not worth a notice: the first mode opens.
      const store = createValueStore(storageKey, id, lastMode, () => undefined);
      store.getState().refresh();
      return store;
    }, [storageKey, id]).getState();

    const [picked, pick] = useState<{ under: string; propsMode: Mode; choice: ModeChoice<Mode> }>();
    // The player's choice lasts until the props change.
    if (picked && picked.under !== options + request) pick(undefined);
    const opened = names.find((name) => name === asked) ?? last.value.mode;
    const mode = picked?.choice.mode ?? (hasNoOptions ? opened : undefined);
    const propsMode = hasNoOptions ? first : picked?.propsMode;
    const overrides = !modeOf &&
      mode !== undefined &&
      mode !== propsMode && {
        seed: undefined,
        record: undefined,
        onSeedChange: undefined,
        modeName: undefined,
        config: configs[mode],
        mode,
      };

    function choose(choice: ModeChoice<Mode>, current: Mode): void {
      pick({ under: options + request, propsMode: propsMode ?? current, choice });
      if (hasNoOptions) last.update(() => ({ mode: choice.mode }));
    }

    const latest = useLatest(props);
    /** The last request that was opened, and the mode and level that the app takes to be in play. */
    const known = useRef<{ request?: string; inPlay?: string }>({});
    function follow(session: Session): () => void {
      function report(): void {
        switching.delete(session);
        const own = configOf(session.actor);
        const isOwn = hasNoOptions || overrides;
        const now = isOwn ? { mode: modeOf?.(own as Config) ?? mode, level: own.level } : {};
        const inPlay = [now.mode, now.level].join();
        const hasChanged = inPlay !== (known.current.inPlay ?? inPlay);
        known.current.inPlay = inPlay;
        if (hasChanged) latest.current.onModeChange?.(now);
      }
      const isNew = known.current.request !== request;
      known.current.request = request;
      if (asked && isNew) {
        known.current.inPlay = [props.mode, level].join();
        openProps(session, asked, level);
        if (!modeOf) last.update(() => ({ mode: asked }));
      }
      if (!switching.has(session)) report();
      return listenTo(session.actor, { replaced: report });
    }

    return (
      <ModeContext.Provider value={{ choice: picked?.choice, choose }}>
        {render({ ...props, mode: undefined, request, follow, ...overrides })}
      </ModeContext.Provider>
    );
  };

  return { Switch, useMode: () => useContext(ModeContext) };
}
