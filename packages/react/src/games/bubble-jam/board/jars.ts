import { placeOn, tracksOf } from '@games/bubble-jam';
import { clamp, easeInOut } from 'framer-motion/dom';
import { ALARM, LID } from '../art/crockery.ts';
import { dangersIn } from '../danger.ts';
import { pulse, type Frame } from './frame.ts';
import { toward } from './view.ts';

/** As the chain nears a jar, the jar glows and its lid rattles and rolls aside. */
export function paintJars(frame: Frame): void {
  const { easel, view, state, now, isCalm } = frame;
  const dangers = dangersIn(state);
  tracksOf(state).forEach((track, lane) => {
    const danger = dangers[lane] ?? 0;
    const place = placeOn(track, track.length);
    const jar = view.show(place);
    easel.draw(ALARM, jar, { opacity: danger * (0.45 + 0.55 * pulse(frame, 620)) });
    const open = easeInOut(clamp(0, 1, danger * 1.3));
    const rattle = isCalm ? 0 : 0.12 * danger * Math.sin(now / 28);
    easel.draw(LID, toward(jar, view.heading(place), 54 * open), {
      turn: 0.4 + 1.7 * open + rattle,
    });
  });
}
