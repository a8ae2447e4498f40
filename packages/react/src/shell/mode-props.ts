// Opens the game that the `mode` and `level` props ask for, and calls `onModeChange`.
import { useRef } from 'react';
import { useLatest } from '../hooks.ts';
import { listenTo } from '../runtime/game-events.ts';
import type { Session } from '../runtime/session.ts';
import type { StoredKind } from '../storage/keys.ts';
import type { Notify } from '../storage/stored-value.ts';
import type { GameProps } from './props.ts';

/** What the props ask for, where the save that has opened holds another game. */
interface ModeRequest<Mode, Config> {
  actor: object;
  /** That of the game in play. */
  config: Config;
  mode: Mode;
  level: number;
  read: <Value extends object>(kind: StoredKind<Value>) => Value;
  notify: Notify;
}

export interface ModeOptions<Mode, Config> {
  /** For modes that share one save, as the sizes of 2048 do: names the mode of a config. */
  modeOf?: (config: Config) => string;
  /** Goes to that game with `switchGame`. Returns `true` if that happens later. */
  open?: (request: ModeRequest<Mode, Config>) => unknown;
  /** Other names that the `mode` prop takes. */
  aliases?: ReadonlyMap<string, Mode>;
}

const configOf = ({ actor }: Session): { level?: number } =>
  actor.getSnapshot().context.record.config as object;

/** Returns whether the game is still to come. Throws `InputError` for a level that there is not. */
export function openMode<Mode, Config>(
  session: Session,
  mode: Mode,
  asked: number | undefined,
  { modeOf, open }: ModeOptions<Mode, Config>,
): boolean {
  const { actor, rules, notices } = session;
  const config = configOf(session) as Config & { level?: number };
  // A mode with no levels ignores the prop.
  const level = config.level && (asked ?? config.level);
  if (level === config.level && mode === (modeOf?.(config) ?? mode)) return false;
  rules.parseConfig({ ...config, ...(level !== undefined && { level }) });

  function read<Value extends object>(kind: StoredKind<Value>): Value {
    const store = session.storeFor(kind);
    store.getState().refresh();
    return store.getState().value;
  }
  const isLater = open?.({ ...notices.getState(), actor, config, mode, level: level ?? 0, read });
  return !!(isLater ?? session.dealing.getState().deal) && configOf(session) === config;
}

/** Takes a session that has been mounted. Returns a function that stops following it. */
export type Follow = (session: Session) => () => void;

interface Following {
  /** Differs when the props ask for another mode or level. It is `undefined` if they ask for none. */
  request: string | undefined;
  /** Is called once for each request. Returns whether its game is still to come. */
  openRequest: (session: Session) => boolean;
  /** The level that the player has picked, which the game opens once it is mounted. */
  pickedLevel: number | undefined;
  /** The game that `seed`, `config` or `record` gave has no name. */
  nameOf: (config: unknown) => string | undefined;
}

interface Known {
  /** The last that was opened. */
  request?: string;
  /** The session that is waiting for the code that opens its level. */
  waiting?: Session;
  /** The mode and level that the app takes to be in play. */
  inPlay?: string;
}

/** A game that is only passed on the way to a level is never reported. */
export function useFollow(
  props: GameProps,
  { request, openRequest, pickedLevel, nameOf }: Following,
): Follow {
  const latest = useLatest(props);
  const known = useRef<Known>({}).current;

  return (session) => {
    function report(): void {
      const config = configOf(session);
      const mode = nameOf(config);
      const now = mode ? { mode, level: config.level } : {};
      const inPlay = [mode, now.level].join();
      const hasChanged = inPlay !== (known.inPlay ?? inPlay);
      known.inPlay = inPlay;
      known.waiting = undefined;
      if (hasChanged) latest.current.onModeChange?.(now);
    }

    const isNew = known.request !== request;
    known.request = request;
    if (request && isNew) {
      known.inPlay = [props.mode, props.level].join();
      if (openRequest(session)) known.waiting = session;
    }
    const isPassing = pickedLevel && pickedLevel !== configOf(session).level;
    if (known.waiting !== session && !isPassing) report();
    return listenTo(session.actor, { replaced: report });
  };
}
