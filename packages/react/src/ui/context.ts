import { createContext, useContext, useRef, type ReactNode, type RefObject } from 'react';
import type { StoreApi } from 'zustand/vanilla';
import { focusedElement, isWithin } from '../dom.ts';
import { useLayoutEffect, useSelector } from '../hooks.ts';
import type { Translate } from '../i18n/translate.ts';
import type { Session } from '../runtime/session.ts';

/** Each follows the system if left out. */
export interface Appearance {
  theme?: 'light' | 'dark' | 'system';
  contrast?: 'normal' | 'high' | 'system';
}

/** For listeners that outlive a render. */
export interface Speech {
  /** Has a screen reader say `text`, even if it has just said the same. */
  say: (text: string) => void;
  /** Translates with the latest labels. */
  t: Translate;
}

/** The elements and the focus of one mounted game. */
export interface GameUi extends Speech {
  /** Known from the second render on, which comes before the first paint. */
  root: HTMLDivElement | null;
  /** The element around the board, which takes the pointer. */
  surface: RefObject<HTMLDivElement | null>;
  /** The game is there to be watched. It keeps no score, and offers nothing to do. */
  isReadOnly: boolean;
  /** Whether input is this game's to take. */
  hasFocus: () => boolean;
  /** Focuses the main button of the end or pause screen, or else the board. */
  focusPlay: () => void;
}

/** `GameUi`, and what only the shared components may use. */
export interface MountedGame extends GameUi {
  session: Session;
  isLive: boolean;
  pageKeys: boolean;
  pageSwipes: boolean;
  /** The latest text given to `say`, and how many there have been. */
  announcement: StoreApi<{ text: string; count: number }>;
}

export const GameUiContext = createContext<MountedGame | undefined>(undefined);

/** Whether the game takes no input, since the app has paused it or made it read-only. */
export const InputDisabledContext = createContext(false);

/** Calls `proceed` at once, or when the player has agreed to what the help called `name` costs. */
export type ConfirmHelp = (name: string, proceed: () => void) => void;

export const ConfirmHelpContext = createContext<ConfirmHelp>((_name, proceed) => {
  proceed();
});

/** Inside the menu, the function that closes it. */
export const CloseMenuContext = createContext<(() => void) | undefined>(undefined);

/** The app's name for the game in play, in place of its mode's. */
export const ModeNameContext = createContext<string | undefined>(undefined);

/** What the app adds to the end screen. */
export const AtEndContext = createContext<ReactNode>(undefined);

/** Opens the review of a game that has one. */
export const OpenReviewContext = createContext<(() => void) | undefined>(undefined);

export function useMountedGame(): MountedGame {
  const game = useContext(GameUiContext);
  if (!game) throw new Error('This component must be inside a game made with defineGame.');
  return game;
}

export const useGameUi = (): GameUi => useMountedGame();

export const useIsOver = (): boolean =>
  useSelector(useMountedGame().session.actor, (snapshot) => snapshot.matches('game-over'));

/**
 * Tells style sheets of a part that changes how others look. With `:has()` on the frame instead,
 * Chromium would restyle much of the game whenever any node comes or goes.
 */
export function useRootAttribute(name: `data-${string}`, value: string | undefined): void {
  const { root } = useMountedGame();
  useLayoutEffect(() => {
    if (value === undefined) return undefined;
    root?.setAttribute(name, value);
    return () => root?.removeAttribute(name);
  }, [root, name, value]);
}

/** A ref for a screen over the board. It takes the focus from the board, and gives it back. */
export function useOverlayFocus(): RefObject<HTMLDivElement | null> {
  const { hasFocus, focusPlay } = useGameUi();
  const screen = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const element = screen.current;
    if (hasFocus()) focusPlay();
    return () => {
      // The focused button is about to leave the page, and the focus would be lost with it.
      if (isWithin(focusedElement(element), element)) queueMicrotask(focusPlay);
    };
  }, [hasFocus, focusPlay]);

  return screen;
}
