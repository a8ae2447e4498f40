import { field, levels, tracksOf } from '@games/bubble-jam';
import type { ReactElement } from 'react';
import {
  Illustration,
  readLevel,
  rectangle,
  Stars,
  useStored,
  useTranslate,
  type Drawing,
} from '../../../kit/index.ts';
import { FINISHES } from '../art/finishes.ts';
import { lineOf } from '../art/groove.ts';
import { LEVEL } from '../board/view.ts';
import { PROGRESS } from './modes.ts';

const COLUMNS = 5;

interface LevelMapProps {
  current: number | undefined;
  onChoose: (level: number) => void;
}

/** The levels along a winding path. Clearing one opens the next. */
export function LevelMap({ current, onChoose }: LevelMapProps): ReactElement {
  const t = useTranslate();
  const [{ stars }] = useStored(PROGRESS);
  const furthest = stars.findLastIndex((count) => count > 0) + 2;

  return (
    <ol className="gh-jam-map" aria-label={t('Levels')}>
      {levels.map(({ name, course }, index) => {
        const [number, won] = [index + 1, stars[index] ?? 0];
        const isOpen = number <= furthest || number === current;
        const row = Math.floor(index / COLUMNS);
        const column = row % 2 === 0 ? index % COLUMNS : COLUMNS - 1 - (index % COLUMNS);
        const way = number % COLUMNS === 0 ? 'down' : row % 2 === 0 ? 'right' : 'left';
        return (
          <li
            key={name}
            style={{ gridArea: `${row + 1} / ${column + 1}` }}
            data-way={number < levels.length ? way : undefined}
          >
            <button
              type="button"
              title={t(name)}
              disabled={!isOpen}
              aria-label={readLevel(t, number, name, isOpen ? won : undefined)}
              aria-current={number === (current ?? furthest) || undefined}
              onClick={() => {
                onChoose(number);
              }}
            >
              <Illustration
                className="gh-jam-sketch"
                drawing={sketchOf(number, FINISHES[course])}
              />
              <strong>{number}</strong>
              <Stars count={won} />
            </button>
          </li>
        );
      })}
    </ol>
  );
}

function sketchOf(level: number, [light, , groove]: string[]): Drawing {
  const lines = tracksOf({ mode: 'adventure', level, time: 0 }).map((track) =>
    lineOf(track, LEVEL, 0, track.length, 40),
  );
  return {
    box: [0, 0, field.width, field.height],
    shapes: [
      { d: rectangle(0, 0, field.width, field.height), fill: light },
      { d: lines.join(''), stroke: groove, width: 40 },
    ],
  };
}
