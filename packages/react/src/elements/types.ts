import type { GameActor } from '@games/core/kit';
import type { Locale } from '../i18n/translate.ts';
import type { GameHandle } from '../runtime/use-game.ts';
import type { GameProps } from '../shell/props.ts';
import type { PropName } from './attributes.ts';

type ArgumentOf<Props, Name> = Props[Name & keyof Props] extends
  ((argument: infer Argument) => unknown) | undefined
  ? Argument
  : never;

/** Each event's `detail`, which is what the component's callback would get. */
export interface GameEventDetails<Props = GameProps> {
  'game-move': ArgumentOf<Props, 'onMove'>;
  'game-over': ArgumentOf<Props, 'onGameOver'>;
  'game-end-shown': ArgumentOf<Props, 'renderEnd'>;
  'game-change': ArgumentOf<Props, 'onChange'>;
  'game-event': ArgumentOf<Props, 'onEvent'>;
  'game-error': ArgumentOf<Props, 'onError'>;
  'game-seed-change': string;
  'game-mode-change': ArgumentOf<Props, 'onModeChange'>;
  'game-actor': GameActor;
}

interface Listening<Details> {
  addEventListener<Type extends keyof Details>(
    type: Type,
    listener: (event: CustomEvent<Details[Type]>) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Type extends keyof Details>(
    type: Type,
    listener: (event: CustomEvent<Details[Type]>) => void,
    options?: boolean | EventListenerOptions,
  ): void;
}

type HandleOf<Props> =
  ArgumentOf<Props, 'onMove'> extends { move: infer Move; record: { config: infer Config } }
    ? GameHandle<Move, Config>
    : never;

/** An element has its component's props as properties, and its ref's methods. */
export type GameElement<Props> = Listening<GameEventDetails<Props>> &
  HTMLElement &
  HandleOf<Props> &
  Pick<Props, Exclude<PropName, 'locale' | 'renderTile'> & keyof Props> & {
    /** A language such as `de`, or a locale. By default, the `lang` that the element is in. */
    locale?: string | Locale;
    /** Resolves once the game runs with the latest properties. The methods throw before that. */
    readonly ready: Promise<void>;
  };
