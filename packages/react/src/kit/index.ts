'use client';

// Defining a game
export { defineBoard, defineGame, type BareProps } from '../shell/define-game.tsx';
export type {
  BoardDefinition,
  BoardView,
  BotDefinition,
  GameSession,
  PartProps,
  RunningGame,
} from '../shell/definition.ts';
export { useLook } from '../shell/looks/chosen.tsx';
export { defineLooks, type FindMedals } from '../shell/looks/define-looks.ts';
export { defineModes, type ModeChoice } from '../shell/modes.tsx';
export { onDemand } from '../on-demand.ts';
export type { GameProps } from '../shell/props.ts';
export type { MomentView, ReviewMoment } from '../review/definition.ts';
export type { BoardMark, Lesson } from '../runtime/tutorial-machine.ts';

// Following it
export { windowOf } from '../dom.ts';
export { useLayoutEffect, useSelector } from '../hooks.ts';
export { combineCleanups, listen } from '../listeners.ts';
export { hasBegun, isRunning, listenTo } from '../runtime/game-events.ts';
export { sendWhenPrepared } from '../runtime/preparation.ts';
export { switchGame } from '../runtime/switch-game.ts';
export { TICK } from '../runtime/ticker.ts';
export { useIsWatched } from '../ui/assistance.tsx';
export { useGameUi, useRootAttribute, type Speech } from '../ui/context.ts';
export { useControls, type ActiveControls } from '../ui/controls.ts';

// Text
export { formatFixed, formatList } from '../i18n/formats.ts';
export { translateMessage } from '../i18n/messages.ts';
export {
  formatNumber,
  languageOf,
  phrase,
  REPLACED_PHRASES,
  useTranslate,
  type Translate,
} from '../i18n/translate.ts';

// Input
export {
  directionKey,
  isLetter,
  isOnControl,
  isPlain,
  letterOf,
  onKeyRelease,
  VECTORS,
  wheelUnit,
  type Direction,
} from '../input/keys.ts';
export { TrackpadButton, useSwipes } from '../ui/swipes.tsx';
export { useKeys } from '../ui/use-keys.ts';

// Components
export { Button, EventButton, type IconName } from '../ui/button.tsx';
export { DialogButton, ModeButton, TopTen } from '../ui/dialog.tsx';
export { BestNote, EndScreen, useEndDelay } from '../ui/end-screen.tsx';
export { LazyBoundary } from '../ui/errors.tsx';
export { ChoiceButton, Field } from '../ui/fields.tsx';
export { KeyList } from '../ui/key-list.tsx';
export { Medal, MEDAL_NAMES, MedalList, type MedalKind } from '../ui/medal.tsx';
export { Instructions } from '../ui/messages.tsx';
export { ModeList, ModeOption } from '../ui/mode-list.tsx';
export { FloatingGain, Scoreboard, ScoreBox, useBest, useRanking } from '../ui/scoreboard.tsx';
export { Card } from '../ui/side.tsx';
export { readLevel, Stars } from '../ui/stars.tsx';

// Stored values
export { download } from '../storage/download.ts';
export type { StoredKind } from '../storage/keys.ts';
export { mostStarsFor, progressKind } from '../storage/progress.ts';
export { useSaveMedal } from '../ui/use-save-medal.ts';
export { useSaveStars } from '../ui/use-save-stars.ts';
export { useStored } from '../ui/use-stored.ts';

// Animation
export { scatter, useAnimation, type Animate, type Timing } from '../motion/motion.ts';

// Canvas
export { watchColours } from '../canvas/colours.ts';
export type { DrawList } from '../canvas/draw-list.ts';
export {
  blackout,
  brandColour,
  ellipse,
  memoize,
  placed,
  rectangle,
  type Drawing,
  type Gradient,
  type Point,
  type Shape,
} from '../canvas/drawing.ts';
export { Illustration } from '../canvas/illustration.tsx';
export type { Scene, Size } from '../canvas/loop.ts';
export { numerals } from '../canvas/numerals.ts';
export { Canvas } from '../ui/canvas.tsx';

// Sound
export type { Music } from '../sound/piece.ts';
export {
  delayed,
  LOSS_VIBRATION,
  rise,
  tune,
  WIN_VIBRATION,
  type Note,
  type Sound,
} from '../sound/sound.ts';
export type { PlaySound } from '../sound/speaker.ts';
