import type { GameEffect, Rules } from '@games/core';
import type { ComponentClass, ComponentType, ReactNode } from 'react';
import type { Actor, AnyStateMachine, SnapshotFrom } from 'xstate';
import type { Translate } from '../i18n/translate.ts';
import type { GamepadButton } from '../input/gamepad.ts';
import type { Direction } from '../input/keys.ts';
import type { ReviewDefinition } from '../review/definition.ts';
import type { BotSource } from '../runtime/bot-client.ts';
import type { MoveOf } from '../runtime/game-events.ts';
import type { PublicSession } from '../runtime/session.ts';
import type { Lesson } from '../runtime/tutorial-machine.ts';
import type { Music } from '../sound/piece.ts';
import type { PlaySound } from '../sound/speaker.ts';
import type { Speech } from '../ui/context.ts';
import type { ActiveControls } from '../ui/controls.ts';
import type { LookSource } from './looks/define-looks.ts';
import type { Modes } from './modes.tsx';
import type { GameProps } from './props.ts';

/** A running game, typed by its machine. */
export type GameSession<Machine extends AnyStateMachine> = PublicSession<
  Actor<Machine>,
  MoveOf<SnapshotFrom<Machine>>
>;

/** What a game's narration, sounds, hints and gamepad work on. */
export interface RunningGame<Machine extends AnyStateMachine, Controller = undefined> {
  session: GameSession<Machine>;
  /** What the definition's `createController` returned. */
  controller: Controller;
}

/** The props of each of a definition's components. */
export interface PartProps<
  Machine extends AnyStateMachine,
  Controller = undefined,
  Own = object,
> extends RunningGame<Machine, Controller> {
  /** The props that the app gave the game. */
  props: GameProps & Own;
}

/** More props for `Board`. It fills a square, and its first element with a `tabIndex` gets the focus. */
export interface BoardView<State, Move, Effect = GameEffect> {
  state: State;
  /** What the latest move did. */
  effects: readonly Effect[];
  /** Plays a move, and returns whether it was legal. */
  play: (move: Move) => boolean;
}

/** The default export of a game's `bot` module. */
export interface BotDefinition<
  Machine extends AnyStateMachine,
  Controller = undefined,
> extends BotSource<SnapshotFrom<Machine>['context']['state'], MoveOf<SnapshotFrom<Machine>>> {
  /** Says what the bot would do. It may mark the board too. */
  showHint: (
    t: Translate,
    move: MoveOf<SnapshotFrom<Machine>>,
    game: RunningGame<Machine, Controller>,
  ) => {
    text: string;
    /** What a screen reader says in its place. */
    spoken?: string;
    /** The way that an arrow over the board points. */
    arrow?: Direction;
  };
  /** Takes such a mark away. */
  clearHint?: (game: RunningGame<Machine, Controller>) => void;
  /** Returns the phrase for a bot with no move, where the game knows the reason. */
  explainNoMove?: (
    game: RunningGame<Machine, Controller>,
    controls: ActiveControls,
  ) => string | undefined;
}

/** A key's `code`. */
export type KeyCode =
  `Arrow${'Left' | 'Right' | 'Up' | 'Down'}` | `Key${string}` | 'Enter' | 'Space';

/** A board with its input, sound and narration. `defineBoard` makes a component of it alone. */
export interface BoardDefinition<
  State,
  Move,
  Config,
  Effect extends GameEffect,
  Machine extends AnyStateMachine,
  Controller = undefined,
  Own = object,
> {
  rules: Rules<State, Move, Config, Effect>;
  machine: Machine;
  /** Is rendered for each new state. */
  Board?:
    | ComponentType<BoardView<State, Move, Effect> & PartProps<Machine, Controller, Own>>
    | ComponentClass<BoardView<State, Move, Effect>>;
  /** In place of `Board`, for one that draws itself: React does not render it at each tick. */
  CanvasBoard?: ComponentType<PartProps<Machine, Controller, Own>>;
  /** The game's own controls, such as buttons or a hand of tiles. */
  Controls?: ComponentType<PartProps<Machine, Controller, Own>>;
  /** Wraps all the other components, to give them a context. */
  Provider?: ComponentType<PartProps<Machine, Controller, Own> & { children: ReactNode }>;
  /**
   * Makes the state that the parts share and that is no part of the game, such as the aim. It is
   * called while rendering, once for each session, so it must start nothing.
   */
  createController?: (session: GameSession<Machine>) => Controller;
  /** Throws `InputError` for a wrong prop of the game's own. It is called at each render. */
  checkProps?: (props: Own) => void;
  /** Tells a screen reader what happens, and returns a function that stops. By default, the score. */
  narrate?: (game: RunningGame<Machine, Controller>, speech: Speech) => () => void;
  /** Is fetched at the first input. `playSounds` returns a function that stops it. */
  sounds?: () => Promise<{
    playSounds: (game: RunningGame<Machine, Controller>, play: PlaySound) => () => void;
  }>;
  /** Is fetched after the first input, if the app has asked for music. */
  music?: () => Promise<{ default: Music<NoInfer<State>> }>;
  /** The characters, backgrounds or tile sets that the player can pick and earn. */
  looks?: LookSource<GameProps & NoInfer<Own>>;
  gamepad?: {
    /** The key that each button presses. The d-pad presses the arrows, unless it is named here. */
    keys?: Partial<Record<GamepadButton, KeyCode | null>>;
    /** Takes the stick's angle on the screen, in radians. Without it, the stick is a second d-pad. */
    aim?: (game: RunningGame<Machine, Controller>, angle: number, board: DOMRect) => void;
  };
}

/** Is called at the first input. The module's default export makes the lesson for the game in play. */
type LessonSource<
  State,
  Move,
  Effect,
  Machine extends AnyStateMachine,
  Controller,
> = () => Promise<{
  default: (
    game: RunningGame<Machine, Controller>,
    t: Translate,
    controls: ActiveControls,
  ) => Lesson<State, Move, Effect>;
}>;

/** A board, and all that is around it in the whole game. */
export interface GameDefinition<
  State,
  Move,
  Config,
  Effect extends GameEffect,
  Machine extends AnyStateMachine,
  Controller,
  Own,
  Part = ComponentType<PartProps<Machine, Controller, Own>>,
> extends BoardDefinition<State, Move, Config, Effect, Machine, Controller, Own> {
  name: string;
  /** The line under the board: one phrase for a new player, one for each device, or a component. */
  hint: string | { touch: string; keys: string } | NoInfer<Part>;
  /** The rules: a paragraph, or a component, which may be lazy. */
  help: string | NoInfer<Part>;
  /** Teaches a newcomer, step by step, in their first game. */
  tutorial?: {
    /**
     * Names the lesson for a config, if it has one. With no `opening` line, it is fetched at once.
     * It may have `steps` of its own, which must be the same function each time.
     */
    lessonFor: (config: NoInfer<Config>) =>
      | {
          id: string;
          opening?: { touch: string; keys: string };
          steps?: NoInfer<LessonSource<State, Move, Effect, Machine, Controller>>;
        }
      | undefined;
    steps: NoInfer<LessonSource<State, Move, Effect, Machine, Controller>>;
  };
  /** From `defineModes`. */
  modes?: Modes;
  /** Is fetched at the first hint. With it come the buttons `Hint` and `Watch`. */
  bot?: () => Promise<{ default: BotDefinition<Machine, Controller> }>;
  /** Imports a module that exports `evaluate`. With it comes the button `Review`. */
  review?: () => Promise<ReviewDefinition<NoInfer<State>, NoInfer<Move>>>;
  /** Whether a config's games can be reviewed. By default, all can. */
  canReview?: (config: NoInfer<Config>) => boolean;
  /** Whether a game can earn something that help would cost. By default, whether it is ranked. */
  counts?: (config: NoInfer<Config>) => boolean;
  /** A `ModeButton`. It stands under the name, and in the menu. */
  ModeSwitch?: NoInfer<Part>;
  /** Follows that. */
  Subtitle?: NoInfer<Part>;
  /** By default, the score and the best. */
  Scores?: NoInfer<Part>;
  /** `Card`s with the goal and the rules in force. It is mounted only where there is room. */
  Aside?: NoInfer<Part>;
  /** More of the game's own, which its style sheet lays out. */
  Panels?: NoInfer<Part>;
  /** The game's own buttons in the menu, which mounts them as it opens. By default, `Top ten`. */
  Tools?: NoInfer<Part>;
  /** Is shown over the board while the game is over. By default, the score and `Play again`. */
  End?: NoInfer<Part>;
}

// The shell serves every game, so inside it a definition has lost its own types.
export type AnyGame = RunningGame<AnyStateMachine, unknown>;
export type AnyPartProps = PartProps<AnyStateMachine, unknown>;
export type AnyBoardDefinition = BoardDefinition<
  unknown,
  unknown,
  unknown,
  GameEffect,
  AnyStateMachine,
  unknown
>;
export type AnyGameDefinition = GameDefinition<
  unknown,
  unknown,
  unknown,
  GameEffect,
  AnyStateMachine,
  unknown,
  object
>;
