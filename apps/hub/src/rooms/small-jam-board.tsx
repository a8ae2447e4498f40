// It is apart from the other small boards, since it needs its game's code.
import { field, placeOn, tracksOf, type State, type Track } from '@games/bubble-jam';
import { memo, type ReactElement } from 'react';
import { Pieces } from './small-boards.tsx';

const STRIDE = 12;

const Groove = memo(function Groove({ track }: { track: Track }): ReactElement {
  const points = track.points.filter((_, index) => index % STRIDE === 0);
  return (
    <polyline points={points.map(({ x, y }) => `${Math.round(x)},${Math.round(y)}`).join(' ')} />
  );
});

export default function JamPicture({ state }: { state: State }): ReactElement {
  const tracks = tracksOf(state);
  // A line of no length is a dot, by its round ends.
  const pieces = tracks.flatMap((track, lane) =>
    (state.lanes[lane]?.bubbles ?? []).map(({ colour, at }): [string, string] => {
      const { x, y } = placeOn(track, at);
      return [colour, `M${Math.round(x)} ${Math.round(y)}h0`];
    }),
  );
  pieces.push([state.cannon.current.colour, `M${field.width / 2} ${field.height / 2}h0`]);
  return (
    <svg className="hub-small-jam" viewBox={`0 0 ${field.width} ${field.height}`}>
      {tracks.map((track, lane) => (
        <Groove key={lane} track={track} />
      ))}
      <Pieces pieces={pieces} />
    </svg>
  );
}
