import { field, placeOn, type Track } from '@games/bubble-jam';
import {
  blackout,
  ellipse,
  placed,
  rectangle,
  scatter,
  type Drawing,
  type Point,
  type Shape,
} from '../../../kit/index.ts';
import type { View } from '../board/view.ts';
import { DOILY, JAR } from './crockery.ts';
import type { Finish } from './finishes.ts';
import { carve, lineOf, starkGroove } from './groove.ts';

/** The board reaches this far past the field, so that a shake shows no edge. */
const MARGIN = 12;
function arrows(track: Track, view: View): Shape[] {
  const every = 176 * field.steps;
  const arrow = [{ d: 'm-3-7 7 7-7 7', stroke: '#ffffff29', width: 4 }];
  return Array.from({ length: Math.floor(track.length / every) }).flatMap((_, index) => {
    const place = placeOn(track, (index + 0.5) * every);
    return placed(arrow, view.show(place), 1, view.heading(place));
  });
}

function grain({ width, height }: View): Shape[] {
  const lines = Array.from({ length: Math.ceil(height / 15) }, (_, index) => {
    const [y, sway] = [index * 15 + scatter(index) * 9, 4 + 9 * Math.sin(index * 0.35)];
    const wave = (width + 2 * MARGIN) / 3;
    return `M${-MARGIN} ${y}q${wave / 2} ${sway} ${wave} 0t${wave} 0 ${wave} 0`;
  });
  return [0, 1, 2].map((set) => ({
    d: lines.filter((_, index) => index % 3 === set).join(''),
    stroke: set === 1 ? '#ffffff14' : '#2a10080f',
    width: 1.5 + 2 * set,
  }));
}

const SPRIG = `M0 14C-4 0-2-10 4-18M-1 2c-12 2-19-6-19-14 10-1 18 4 19 14M0-6c4-10 13-12 20-9-3 9-11 12-20 9${ellipse(-6, 18, 6)}${ellipse(7, 15, 6)}`;

/** Berries are cut into the board wherever there is room. */
function sprigs(tracks: Track[], view: View): Shape[] {
  const taken: [Point, room: number][] = [[{ x: field.width / 2, y: field.height / 2 }, 112]];
  for (const track of tracks) {
    for (let at = 0; at < track.length; at += 20 * field.steps)
      taken.push([placeOn(track, at), 60]);
    taken.push([placeOn(track, track.length), 76]);
  }
  const shapes: Shape[] = [];
  for (let y = 40; y < field.height - 30; y += 20) {
    for (let x = 40; x < field.width - 30; x += 20) {
      if (taken.some(([other, room]) => Math.hypot(other.x - x, other.y - y) < room)) continue;
      const [at, turn] = [view.show({ x, y }), 6 * scatter(taken.push([{ x, y }, 130]))];
      shapes.push(
        ...placed(
          [{ d: SPRIG, stroke: '#ffffff4d', width: 2.5 }],
          { x: at.x + 1, y: at.y + 1.5 },
          1,
          turn,
        ),
        ...placed([{ d: SPRIG, stroke: '#2a10084d', width: 2.5 }], at, 1, turn),
      );
    }
  }
  return shapes;
}

/** All that never moves. */
export function tableFor(tracks: Track[], finish: Finish, view: View): Drawing {
  const { width, height } = view;
  const middle = { x: width / 2, y: height / 2 };
  const box: Drawing['box'] = [-MARGIN, -MARGIN, width + 2 * MARGIN, height + 2 * MARGIN];
  const shapes: Shape[] = [
    {
      d: rectangle(-2 * MARGIN, -2 * MARGIN, width + 4 * MARGIN, height + 4 * MARGIN),
      fill: {
        from: [middle.x, middle.y - 60, 120],
        to: [middle.x, middle.y, 640],
        stops: [
          [0, finish[0]],
          [1, finish[1]],
        ],
      },
    },
    ...grain(view),
    ...sprigs(tracks, view),
    ...tracks.flatMap((track) => [
      ...carve(lineOf(track, view), finish),
      ...arrows(track, view),
      ...placed(JAR, view.show(placeOn(track, track.length))),
    ]),
    ...placed(DOILY, middle),
  ];
  const grooves = tracks.flatMap((track) => [
    ...starkGroove(lineOf(track, view)),
    ...placed(JAR, view.show(placeOn(track, track.length))),
  ]);
  return { box, shapes, highContrast: [blackout(box), ...grooves], isOpaque: true };
}
