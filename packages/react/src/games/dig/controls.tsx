import { rules, type machine, type Move, type State } from '@games/dig';
import type { PointerEvent, ReactElement } from 'react';
import {
  combineCleanups,
  directionKey,
  isLetter,
  isOnControl,
  isPlain,
  listenTo,
  onKeyRelease,
  phrase,
  useGameUi,
  useKeys,
  useLayoutEffect,
  useTranslate,
  type GameSession,
  type Translate,
} from '../../kit/index.ts';

/** In milliseconds. A tap lasts longer than a step does, and must not make two. */
const REPEAT_AFTER = 190;

/** The game's controller: the keys and buttons that are down. A held one repeats between actions. */
export class InputController {
  readonly #session: GameSession<typeof machine>;
  /** By the key's code or the pointer's id, the latest last. */
  readonly #down = new Map<string | number, { move: () => Move; since: number }>();

  /** The time of the latest press, on the game's clock. */
  lastPressAt = -Infinity;

  constructor(session: GameSession<typeof machine>) {
    this.#session = session;
  }

  /** @param given A function is asked again at each repeat. */
  press(source: string | number, given: Move | (() => Move)): void {
    const { actor, clock } = this.#session;
    const move = typeof given === 'string' ? () => given : given;
    this.lastPressAt = clock.now();
    this.#down.delete(source);
    this.#down.set(source, { move, since: clock.now() });
    actor.send({ type: 'move', move: move() });
  }

  release(source: string | number): void {
    this.#down.delete(source);
  }

  /** Starts repeating held inputs and watching for releases. Returns a function that stops it. */
  attach(root: Element | null): () => void {
    const { actor, clock } = this.#session;
    return combineCleanups(
      listenTo(actor, {
        replaced: () => {
          this.#down.clear();
        },
        snapshot: (snapshot) => {
          const { state } = snapshot.context;
          // No press lasts into a pause, past the finish, or into the next race.
          if (snapshot.matches('paused') || snapshot.matches('game-over')) this.#down.clear();
          if (state.action) return;

          const held = [...this.#down.values()].findLast(
            ({ move, since }) => clock.now() - since >= REPEAT_AFTER && rules.play(state, move()),
          );
          if (held) actor.send({ type: 'move', move: held.move() });
        },
      }),
      onKeyRelease(root, (code) => {
        if (code === undefined) this.#down.clear();
        else this.release(code);
      }),
    );
  }
}

const MOVES = { left: 'left', right: 'right', down: 'dig', up: undefined } as const;

/** Handles the keyboard. The on-screen buttons share its controller. */
export function useControls(
  session: GameSession<typeof machine>,
  controller: InputController,
  describeRowsAhead: (t: Translate, state: State) => string,
): void {
  const { root, say, t, focusPlay } = useGameUi();
  useLayoutEffect(() => controller.attach(root), [controller, root]);

  useKeys((event) => {
    const snapshot = session.actor.getSnapshot();
    const direction = directionKey(event);
    const isSpace = event.key === ' ' && isPlain(event) && !isOnControl(event);

    if (direction ?? isSpace) {
      const move: Move | undefined = direction ? MOVES[direction] : 'dig';
      // The keyboard's auto-repeat is ignored: a held key repeats at the game's pace.
      return () => {
        if (!move || event.repeat || snapshot.matches('paused')) return;
        if (isOnControl(event) && !snapshot.matches('game-over')) focusPlay();
        controller.press(event.code || event.key, move);
      };
    }
    if (!isLetter(event, 'b') || snapshot.matches('paused')) return undefined;
    return () => {
      say(describeRowsAhead(t, snapshot.context.state));
    };
  });
}

const BUTTONS: [move: Move, name: string, key: string, path: string][] = [
  ['left', phrase('Left'), 'A', 'M15 5 8 12l7 7'],
  ['dig', phrase('Dig @move'), phrase('Space'), 'm6 5 6 6 6-6M6 13l6 6 6-6'],
  ['right', phrase('Right'), 'D', 'm9 5 7 7-7 7'],
];

/** Buttons that act as they go down, and repeat while they are held. */
export function ScreenButtons({ controller }: { controller: InputController }): ReactElement {
  const t = useTranslate();
  const { hasFocus, focusPlay } = useGameUi();
  const release = ({ pointerId }: PointerEvent): void => {
    controller.release(pointerId);
  };

  return (
    <div className="gh-dig-pad" data-for-play role="group" aria-label={t('Controls')}>
      {BUTTONS.map(([move, name, key, path]) => (
        <button
          key={move}
          type="button"
          data-move={move}
          aria-label={t(name)}
          onPointerDown={(event) => {
            // On macOS a click with Ctrl is for the context menu, and has no `pointerup`.
            if (event.button !== 0 || event.ctrlKey) return;
            if (!hasFocus()) focusPlay();
            controller.press(event.pointerId, move);
            // A touch is captured by the button that it began on, which would stop it sliding.
            if (event.isTrusted) event.currentTarget.releasePointerCapture(event.pointerId);
          }}
          onPointerOver={({ pointerId, buttons, relatedTarget, currentTarget }) => {
            // A thumb has slid here from another button.
            const hasSlid =
              relatedTarget !== null &&
              'nodeType' in relatedTarget &&
              relatedTarget !== currentTarget;
            if (hasSlid && buttons === 1) controller.press(pointerId, move);
          }}
          onMouseDown={(event) => {
            // The focus stays on the board.
            event.preventDefault();
          }}
          onPointerUp={release}
          onPointerLeave={release}
          onPointerCancel={release}
          onContextMenu={(event) => {
            event.preventDefault();
          }}
          onClick={({ detail }) => {
            // Only a keyboard or a screen reader clicks with no press before it.
            if (detail > 0) return;
            controller.press(name, move);
            controller.release(name);
          }}
        >
          <svg className="gh-icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d={path} />
          </svg>
          <kbd className="gh-for-keys" data-key={t(key)} />
        </button>
      ))}
    </div>
  );
}
