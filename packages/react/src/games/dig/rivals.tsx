// The ghosts of others who dig the same shaft now. A canvas in a worker has no fonts, so their names
// are elements that follow them.
import { rules, type Action, type Cell, type machine, type State } from '@games/dig';
import { clamp } from 'framer-motion/dom';
import { useRef, type CSSProperties, type ReactElement } from 'react';
import { TICK, useLayoutEffect, type GameSession, type Size } from '../../kit/index.ts';
import { character } from './art/character.ts';
import type { Rival } from './ghost.ts';
import { ghostAt, paintCharacter, type CharacterState } from './scene/character.ts';
import type { RaceScene } from './scene/scene.ts';

/** In ticks: a ghost is never further behind what is known of it. */
const MAX_LAG = 90;
/** In ticks: a ghost that is so far behind moves twice as fast. */
const CATCH_UP = 60;

/** Shows each of a rival's moves as soon as it is known, at about the speed of the game. */
export class RivalGhost {
  readonly #start: Cell;
  readonly #actions: Action[] = [];
  /** After the moves so far, and all that follows from them. */
  #state: State;
  #moves = 0;
  /** In ticks since the rival's first move. */
  #time = 0;
  #facing: CharacterState['facing'];

  constructor(first: State) {
    this.#start = first.player;
    this.#state = first;
  }

  get isFinished(): boolean {
    return rules.status(this.#state) !== 'playing' && this.#time >= (this.#state.time ?? 0);
  }

  /** @param passed The ticks since the last call. */
  advance(moves: ReturnType<Rival['getMoves']>, passed: number, jumps: boolean): CharacterState {
    const firstTick = moves[0]?.[0] ?? 0;
    for (const [tick, move] of moves.slice(this.#moves)) this.#play(tick - firstTick, move);
    const end = this.#state.time ?? 0;
    // The rival's pause before this action has been waited for already.
    const next = this.#actions.find((action) => action.end > this.#time)?.start ?? end;
    const time = Math.max(this.#time, next, end - MAX_LAG);
    this.#time = Math.min(time + passed * (1 + (end - time) / CATCH_UP), end);

    const shown = ghostAt({ start: this.#start, actions: this.#actions }, this.#time, jumps);
    this.#facing = shown.facing ?? this.#facing;
    const pose = shown.pose === 'cheering' && !this.isFinished ? 'standing' : shown.pose;
    return { ...shown, pose, facing: this.#facing };
  }

  /** No move can cut an action short, so all up to the next rest is certain. */
  #play(time: number, move: unknown): void {
    const tick = (state: State): State => rules.tick?.(state).state ?? state;
    let state = this.#state;
    for (let now = state.time ?? time; now < time; now++) state = tick(state);
    state = rules.play(state, rules.parseMove(move))?.state ?? state;
    for (; state.action; state = tick(state)) {
      if (state.action !== this.#actions.at(-1)) this.#actions.push(state.action);
    }
    this.#state = state;
    this.#moves++;
  }
}

// They are not in the style sheet, which every game would fetch.
const NAMES: CSSProperties = {
  position: 'absolute',
  inset: 0,
  contain: 'strict',
  pointerEvents: 'none',
};
const NAME: CSSProperties = {
  position: 'absolute',
  maxWidth: '6em',
  padding: '0 0.5em',
  overflow: 'hidden',
  borderRadius: '1em',
  background: '#e8f4ff',
  color: '#24324f',
  fontSize: 'clamp(0.6875rem, 2.2cqh, 0.9375rem)',
  fontWeight: 700,
  textOverflow: 'ellipsis',
  whiteSpace: 'nowrap',
  transform: 'scale(0)',
  willChange: 'transform',
};
/** In cells: about the room that a name takes. */
const NAME_SIZE = { width: 1.6, height: 0.48 };

const isInView = ({ y }: Cell, view: Cell & Size): boolean =>
  y > view.y - 1 && y < view.y + view.height;

/**
 * Each name's CSS transform. It is over its ghost if that is in view and the place is free. Any
 * other is at the view's side, where it hides no tile.
 */
function placeNames(places: Cell[], view: Cell & Size): string[] {
  const { width, height } = NAME_SIZE;
  const taken: Cell[] = [];
  const isTaken = ({ x, y }: Cell): boolean =>
    taken.some((other) => Math.abs(other.x - x) < width && Math.abs(other.y - y) < height * 0.99);

  return places.map((place) => {
    const at = {
      x: place.x + 0.5 - view.x,
      y: clamp(height, view.height - height, place.y - 0.1 - view.y),
    };
    const isAside = !isInView(place, view) || isTaken(at);
    if (isAside) at.x = 0.1;
    const away = at.y < view.height / 2 ? height : -height;
    while (isTaken(at)) at.y += away;
    taken.push(at);
    const [left, top] = [(100 * at.x) / view.width, (100 * at.y) / view.height];
    return `translate(${left.toFixed(1)}cqw, ${top.toFixed(1)}cqh) translate(${isAside ? 0 : -50}%, -50%)`;
  });
}

interface RivalsProps {
  rivals: readonly Rival[];
  session: GameSession<typeof machine>;
  scene: RaceScene;
  /** The state that the race began in. */
  first: State;
}

export default function Rivals({ rivals, session, scene, first }: RivalsProps): ReactElement {
  const names = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const { clock, motion } = session;
    const ghosts = rivals.map(({ getMoves }) => ({ getMoves, ghost: new RivalGhost(first) }));
    const labels = [...(names.current?.children ?? [])] as HTMLElement[];
    let last = clock.now();

    return scene.setLayer((drawList, view, { skin }) => {
      const passed = (clock.now() - last) / TICK;
      last = clock.now();
      const places = ghosts.map(({ getMoves, ghost }) => {
        const shown = ghost.advance(getMoves(), passed, motion.isReduced);
        if (isInView(shown.place, view))
          paintCharacter(drawList, character(skin, shown.pose, 'ghost'), shown, { opacity: 0.6 });
        return shown.place;
      });
      placeNames(places, view).forEach((transform, index) => {
        labels[index]?.style.setProperty('transform', transform);
      });
      return ghosts.some(({ ghost }) => !ghost.isFinished);
    });
  }, [rivals, session, scene, first]);

  return (
    <div ref={names} style={NAMES} aria-hidden="true" translate="no">
      {rivals.map(({ name }, index) => (
        <bdi key={index} style={NAME}>
          {name}
        </bdi>
      ))}
    </div>
  );
}
