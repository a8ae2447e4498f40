import { levels } from '@games/emojinos';
import type { ReactElement } from 'react';
import { readLevel, Stars, useStored, useTranslate } from '../../../kit/index.ts';
import { PROGRESS } from './progress.ts';

const NUMBERED = levels.map((level, index) => ({ ...level, number: index + 1 }));
const CHAPTERS = [...new Set(levels.map(({ chapter }) => chapter))];

interface LevelMapProps {
  current: number | undefined;
  onChoose: (level: number) => void;
}

/** Stepping stones along a path. Every level is open, and the next to play stands out. */
export function LevelMap({ current, onChoose }: LevelMapProps): ReactElement {
  const t = useTranslate();
  const [{ stars }] = useStored(PROGRESS);
  const next = current ?? NUMBERED.find(({ number }) => !stars[number - 1])?.number;

  return (
    <div className="gh-emo-map">
      {CHAPTERS.map((chapter) => (
        <div key={chapter}>
          <h3>{t(chapter)}</h3>
          <ol>
            {NUMBERED.filter((level) => level.chapter === chapter).map(({ number, name }) => (
              <li key={number}>
                <button
                  type="button"
                  title={t(name)}
                  aria-label={readLevel(t, number, name, stars[number - 1] ?? 0)}
                  aria-current={number === next || undefined}
                  data-solved={stars[number - 1] ? '' : undefined}
                  onClick={() => {
                    onChoose(number);
                  }}
                >
                  <strong>{number}</strong>
                  <Stars count={stars[number - 1] ?? 0} />
                </button>
              </li>
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}
