// The two moves of a moment, on the board and in the list under it.
import type { CSSProperties, ReactElement } from 'react';
import type { MomentView, MoveView } from './definition.ts';

type Side = 'played' | 'best';

/** They lie on the games' art, so they are the same in every theme. */
const STYLES = {
  played: { colour: '#c9352b', glyph: 'm-4-4 8 8m0-8-8 8', dashes: '0.1 2.6' },
  best: { colour: '#12804d', glyph: 'm-5 .5 3.5 3.5L5-3.5', dashes: undefined },
};

/** A cross or a tick in a disc, 20 units across. */
function Badge({ side, transform }: { side: Side; transform?: string }): ReactElement {
  const { colour, glyph } = STYLES[side];
  return (
    <g transform={transform} stroke="#fff" strokeLinecap="round" strokeLinejoin="round">
      <circle r={10} fill={colour} strokeWidth={1.5} />
      <path d={glyph} fill="none" strokeWidth={2.4} />
    </g>
  );
}

export function BadgeIcon({ side }: { side: Side }): ReactElement {
  return (
    <svg className="gh-icon" viewBox="-11 -11 22 22" aria-hidden="true">
      <Badge side={side} />
    </svg>
  );
}

const OVER_BOARD: CSSProperties = { position: 'absolute', inset: 0, zIndex: 2 };
const SIDES: Side[] = ['played', 'best'];
/** In hundredths of the board. */
const BADGE_SCALE = 0.3;

export function Marks({ view }: { view: MomentView }): ReactElement {
  return (
    <div style={OVER_BOARD} aria-hidden="true">
      {SIDES.map((side) => (
        <Piece key={side} {...view[side]} />
      ))}
      <svg viewBox="0 0 100 100" overflow="visible" style={OVER_BOARD}>
        {SIDES.map((side) => (
          <Mark key={side} side={side} {...view[side]} />
        ))}
      </svg>
    </div>
  );
}

function Piece({ path: [spot] = [], piece }: MoveView): ReactElement | undefined {
  if (!spot || !piece) return undefined;
  const [left, top] = spot.map((share) => `${100 * (share - piece.size / 2)}%`);
  const fontSize = `${100 * piece.size}cqw`;
  return (
    <div style={{ position: 'absolute', display: 'grid', left, top, fontSize }}>{piece.node}</div>
  );
}

function Mark({ side, path = [], piece }: MoveView & { side: Side }): ReactElement | undefined {
  const { colour, dashes } = STYLES[side];
  const points = path.map(([x, y]) => [100 * x, 100 * y] as const);
  const [before, end] = [points.at(-2), points.at(-1)];
  if (!end) return undefined;
  const [x, y] = end;

  if (!before) {
    const half = 50 * (piece?.size ?? 0.15);
    const box = { x: x - half, y: y - half, width: 2 * half, height: 2 * half, rx: half / 2.5 };
    return (
      <g fill="none" strokeLinecap="round">
        <rect {...box} stroke="#fff" strokeWidth={2.4} />
        <rect {...box} stroke={colour} strokeWidth={1.4} />
        <Badge
          side={side}
          transform={`translate(${x + half - 1} ${y - half + 1}) scale(${BADGE_SCALE})`}
        />
      </g>
    );
  }

  const angle = (Math.atan2(y - before[1], x - before[0]) * 180) / Math.PI;
  const length = Math.hypot(x - before[0], y - before[1]);
  const behindTip = (by: number): string =>
    `${x + ((before[0] - x) * by) / length} ${y + ((before[1] - y) * by) / length}`;
  const line = `${points.slice(0, -1).join(' ')} ${behindTip(3)}`;
  return (
    <g fill="none" strokeLinecap="round" strokeLinejoin="round">
      <polyline points={line} stroke="#fff" strokeWidth={2.8} />
      <polyline points={line} stroke={colour} strokeWidth={1.7} strokeDasharray={dashes} />
      <path
        d="M0 0-5.5-4v8z"
        transform={`translate(${x} ${y}) rotate(${angle})`}
        fill={colour}
        stroke="#fff"
        strokeWidth={0.6}
      />
      <Badge
        side={side}
        transform={`translate(${behindTip(Math.min(length, 14))}) scale(${BADGE_SCALE})`}
      />
    </g>
  );
}
