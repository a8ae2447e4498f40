import { cannonOf, type machine, type Move, type Point } from '@games/bubble-jam';
import { useRef, type RefObject } from 'react';
import {
  combineCleanups,
  directionKey,
  hasBegun,
  isLetter,
  isOnControl,
  isPlain,
  listen,
  onKeyRelease,
  useGameUi,
  useKeys,
  useLayoutEffect,
  type GameSession,
} from '../../kit/index.ts';
import { angleOf, viewFor, type View } from './scene/view.ts';
import { describeAim, describeField } from './text.ts';

/** In degrees and seconds. A tap nudges the aim, and a held key accelerates. */
const TURN = { nudge: 1, from: 25, to: 260, within: 0.45 };

function degreesAfter(seconds: number): number {
  const rising = Math.min(seconds, TURN.within);
  const gain = (TURN.to - TURN.from) / TURN.within;
  return (
    TURN.nudge + TURN.from * rising + (gain * rising * rising) / 2 + TURN.to * (seconds - rising)
  );
}

/** The game's controller, shared by all input devices. The aim enters the game only with a shot. */
export class AimController {
  readonly #session: GameSession<typeof machine>;
  readonly #listeners = new Set<() => void>();
  #aim = -Math.PI / 2;
  /** Where the pointer is in a view. A cannon that sails keeps aiming at it. */
  #target: { point: Point; view: View } | undefined;
  #turning: { direction: number; since: number } | undefined;

  /** The time of the latest shot or swap that was asked for, on the game's clock. */
  lastPressAt = -Infinity;
  /** The angle of the latest shot that was asked for. */
  lastShot: number | undefined;
  /** Where a hint says to fire, in radians on the field. */
  hint: number | undefined;

  constructor(session: GameSession<typeof machine>) {
    this.#session = session;
  }

  /** In radians on the field. */
  get aim(): number {
    if (this.#target) {
      const { x, y } = this.offsetOf(this.#target.point, this.#target.view);
      return Math.atan2(y, x) - this.#target.view.turn;
    }
    if (!this.#turning) return this.#aim;
    const seconds = (this.#session.clock.now() - this.#turning.since) / 1000;
    return this.#aim + (this.#turning.direction * degreesAfter(seconds) * Math.PI) / 180;
  }

  get isTurning(): boolean {
    return this.#turning !== undefined;
  }

  point(aim: number): void {
    this.#set(aim, 0);
  }

  pointAt(point: Point, view: View): void {
    this.#set(0, 0, { point, view });
  }

  /** From the cannon to a point of a view. */
  offsetOf({ x, y }: Point, view: View): Point {
    const { state } = this.#session.actor.getSnapshot().context;
    const cannon = view.show(cannonOf(state));
    return { x: x - cannon.x, y: y - cannon.y };
  }

  /** @param direction 1 is clockwise, and 0 stops. */
  turn(direction: number): void {
    if (direction !== (this.#turning?.direction ?? 0)) this.#set(this.aim, direction);
  }

  /** The cannon turns to a hint once, and the player can then aim freely. */
  showHint(aim: number | undefined): void {
    if (aim !== undefined && this.hint === undefined) this.point(aim);
    this.hint = aim;
    for (const listener of this.#listeners) listener();
  }

  fire(): void {
    this.lastShot = angleOf(this.aim);
    this.#play({ shoot: this.lastShot });
  }

  swap(): void {
    this.#play('swap');
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #set(aim: number, direction: number, target?: { point: Point; view: View }): void {
    this.#target = target;
    this.#aim = aim;
    this.#turning = direction === 0 ? undefined : { direction, since: this.#session.clock.now() };
    for (const listener of this.#listeners) listener();
  }

  #play(move: Move): void {
    this.lastPressAt = this.#session.clock.now();
    this.#session.play(move);
  }
}

/** Handles the keyboard and the pointer. */
export function useControls(
  session: GameSession<typeof machine>,
  controller: AimController,
  field: RefObject<HTMLElement | null>,
): void {
  const { root, say, t, focusPlay } = useGameUi();
  const { actor } = session;
  /** The direction in which each held key turns the cannon, the latest last. */
  const turns = useRef(new Map<string, number>());

  useLayoutEffect(
    () => (root && field.current ? followPointer(root, field.current, controller) : undefined),
    [root, field, controller],
  );

  useLayoutEffect(() => {
    const down = turns.current;
    return onKeyRelease(root, (code) => {
      const held = down.size;
      if (code === undefined) down.clear();
      else down.delete(code);
      if (down.size === held) return;
      controller.turn([...down.values()].at(-1) ?? 0);
      if (controller.isTurning) return;
      say(describeAim(t, actor.getSnapshot().context.state, angleOf(controller.aim)));
    });
  }, [root, actor, controller, say, t]);

  function actionOf(event: KeyboardEvent): (() => void) | undefined {
    const snapshot = actor.getSnapshot();
    const direction = directionKey(event);
    const key = isPlain(event) && !isOnControl(event) ? event.key : undefined;

    if (direction === 'left' || direction === 'right') {
      return () => {
        if (isOnControl(event) && !snapshot.matches('game-over')) focusPlay();
        const sign = direction === 'left' ? -1 : 1;
        turns.current.set(event.code || event.key, sign);
        controller.turn(sign);
      };
    }
    if (direction === 'down') return controller.swap.bind(controller);
    if (key === 'Enter' && !hasBegun(snapshot)) return actor.send.bind(actor, { type: 'tick' });
    if (direction === 'up' || key === ' ' || key === 'Enter')
      return controller.fire.bind(controller);
    if (!isLetter(event, 'b')) return undefined;
    return () => {
      say(describeField(t, snapshot.context.state));
    };
  }

  useKeys((event) => {
    const action = actionOf(event);
    return (
      action &&
      (() => {
        if (!event.repeat && !actor.getSnapshot().matches('paused')) action();
      })
    );
  });
}

/** In the field's units: a touch this near the cannon's middle is on it. */
const CANNON_REACH = 76;
/** In milliseconds. Measuring the field lays out the page, so a pointer that only moves does it seldom. */
const MEASURES_EVERY = 250;

/**
 * A mouse aims from anywhere in `root`, fires with a click and swaps with a right click. A finger
 * aims while it is down and fires as it lifts. A tap on the cannon swaps, and a finger that is
 * dragged back to the cannon lifts with no shot.
 */
function followPointer(
  root: HTMLElement,
  field: HTMLElement,
  controller: AimController,
): () => void {
  let finger: { id: number; hasAimed: boolean } | undefined;
  let wasOnField = false;
  let measured: { box: DOMRect; at: number } | undefined;

  /** Aims, and returns whether the pointer is on the cannon. A finger there leaves the aim as it is. */
  function aimAt(event: PointerEvent): boolean {
    const { type, timeStamp: at, clientX, clientY } = event;
    if (!measured || type !== 'pointermove' || at - measured.at > MEASURES_EVERY) {
      measured = { box: field.getBoundingClientRect(), at };
    }
    const { box } = measured;
    const view = viewFor(box);
    const scale = view.width / box.width;
    const point = { x: (clientX - box.x) * scale, y: (clientY - box.y) * scale };
    const { x, y } = controller.offsetOf(point, view);
    const isOnCannon = Math.hypot(x, y) < CANNON_REACH;
    if (event.pointerType === 'mouse' || !isOnCannon) controller.pointAt(point, view);
    return isOnCannon;
  }

  return combineCleanups(
    listen(root, {
      mousedown({ target }) {
        wasOnField = field.contains(target as Node);
      },
      pointermove(event) {
        if (event.pointerId === finger?.id) finger.hasAimed = !aimAt(event) || finger.hasAimed;
        else if (event.pointerType === 'mouse') aimAt(event);
      },
    }),
    listen(field, {
      pointerdown(event) {
        const isOnCannon = event.isPrimary && aimAt(event);
        if (event.pointerType === 'mouse') return;
        // Otherwise the browser would follow a tap with a `mousedown`, and so with a second shot.
        event.preventDefault();
        // A second finger makes it a pinch.
        finger = event.isPrimary ? { id: event.pointerId, hasAimed: !isOnCannon } : undefined;
      },
      // Unlike `pointerdown`, this comes for a button that is pressed while the other is down.
      mousedown({ button, ctrlKey, detail }) {
        // The second half of a double click on a button that has just disappeared.
        if (detail > 1 && !wasOnField) return;
        if (button === 2 || (button === 0 && ctrlKey)) controller.swap();
        else if (button === 0) controller.fire();
      },
      pointerup(event) {
        if (event.pointerId !== finger?.id) return;
        if (!aimAt(event)) controller.fire();
        else if (!finger.hasAimed) controller.swap();
        finger = undefined;
      },
      pointercancel() {
        finger = undefined;
      },
      contextmenu(event) {
        event.preventDefault();
      },
    }),
  );
}
