// The others' boards. A real board has an actor, animations and perhaps a worker. These are still
// pictures of a state, of a few elements each.
import type { State as State2048 } from '@games/2048';
import type { Rules } from '@games/core';
import { playThrough } from '@games/core/kit';
import type { State as DigState } from '@games/dig';
import type { State as EmojinosState } from '@games/emojinos';
import { memo, useEffect, useRef, useState, type ComponentType, type ReactElement } from 'react';
import type { Round } from 'rooms';

export type Picture = ComponentType<{ state: never }>;

interface SmallBoardProps {
  rules: Rules;
  Picture: Picture;
  deal: Round['deal'];
  play: Round['plays'][number];
}

/** It plays only what has been added to the game since its last render. */
export const SmallBoard = memo(function SmallBoard(props: SmallBoardProps): ReactElement {
  const { rules, Picture, deal, play } = props;
  const [shown, setShown] = useState(() => ({
    play,
    state: playThrough(rules, { ...deal, ...play }),
  }));
  if (shown.play !== play) {
    const from = { state: shown.state, moves: shown.play.moves.length, ticks: shown.play.ticks };
    setShown({ play, state: playThrough(rules, { ...deal, ...play }, { from }) });
  }
  return (
    <span className="hub-small-board" aria-hidden="true">
      <Picture state={shown.state as never} />
    </span>
  );
});

/** In the canvas's pixels. */
const TILE = { side: 48, gap: 3, radius: 5 };
const tileColours = new Map<number, [fill: string, ink: string]>();

/** A tile's colours, from the game's style sheet. */
function coloursOf(value: number): [fill: string, ink: string] {
  const known = tileColours.get(value);
  if (known) return known;
  const probe = document.body.appendChild(document.createElement('i'));
  probe.className = `hub-small-board gh-2048-ink gh-2048-ink-${Math.log2(value)}`;
  const { backgroundColor, color } = getComputedStyle(probe);
  probe.remove();
  tileColours.set(value, [backgroundColor, color]);
  return [backgroundColor, color];
}

/** It is a canvas, since most of its cells change with each move, and elements would be restyled. */
export function Picture2048({ state: { size, cells } }: { state: State2048 }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const width = size * TILE.side + 2 * TILE.gap;

  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    const { side, gap, radius } = TILE;
    context.clearRect(0, 0, width, width);
    Object.assign(context, { font: '700 19px sans-serif', textAlign: 'center' });
    cells.forEach((value, cell) => {
      const [x, y] = [(cell % size) * side + gap, Math.floor(cell / size) * side + gap];
      const [fill, ink] = value > 0 ? coloursOf(value) : ['#8882'];
      context.fillStyle = fill;
      context.beginPath();
      context.roundRect(x + gap, y + gap, side - 2 * gap, side - 2 * gap, radius);
      context.fill();
      if (!ink) return;
      context.fillStyle = ink;
      context.fillText(String(value), x + side / 2, y + side / 2 + 7, side - 4 * gap);
    });
  }, [cells, size, width]);

  return (
    <canvas
      ref={canvas}
      className="hub-small-2048"
      width={width}
      height={width}
      data-cells={cells.join()}
    />
  );
}

/** One path for each kind of piece. The style sheet colours them. */
export function Pieces({ pieces }: { pieces: [kind: string, path: string][] }): ReactElement[] {
  const paths = new Map<string, string>();
  for (const [kind, path] of pieces) paths.set(kind, (paths.get(kind) ?? '') + path);
  return [...paths].map(([kind, d]) => <path key={kind} d={d} data-piece={kind} />);
}

const ROWS_ABOVE = 2;

/** The rows around the player. */
export function DigPicture({ state: { shaft, player } }: { state: DigState }): ReactElement {
  const size = shaft[0]?.length ?? 0;
  const top = Math.min(player.y - ROWS_ABOVE, shaft.length - size);
  const pieces: [string, string][] = [];
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const tile = shaft[top + y]?.[x] ?? '.';
      if (tile !== '.') pieces.push([tile, `M${x} ${y}h1v1h-1z`]);
    }
  }
  return (
    <svg className="hub-small-dig" viewBox={`0 0 ${size} ${size}`}>
      <Pieces pieces={pieces} />
      <circle cx={player.x + 0.5} cy={player.y - top + 0.5} r={0.5} />
    </svg>
  );
}

export function EmojinosPicture({ state }: { state: EmojinosState }): ReactElement {
  const { width = 1, height = 1 } = state.fence ?? {};
  return (
    <svg className="hub-small-emojinos" viewBox={`0 0 ${10 * width} ${10 * height}`}>
      <Pieces
        pieces={state.tiles.map(({ x, y }) => ['tile', `M${10 * x + 0.5} ${10 * y + 0.5}h9v9h-9z`])}
      />
      {state.tiles.map(({ tile, x, y }) => (
        <text key={`${x} ${y}`} x={10 * x + 5} y={10 * y + 7.5}>
          {tile}
        </text>
      ))}
    </svg>
  );
}
