import type { GameInPlay } from '@games/react/storage';
import type { ReactElement } from 'react';
import { addDays, dayOf, startOf } from '../calendar.ts';
import { resultOf, resultText, seedOf, streakIn } from '../daily.ts';
import { formatDay } from '../format.ts';
import { games } from '../game-list.ts';
import { readDailies, useHistory } from '../history/read.ts';
import { CopyButton } from '../ui/copy-button.tsx';
import { Icon } from '../ui/toolbar.tsx';

const ICONS = {
  forward: 'm9.5 5.5 6.5 6.5-6.5 6.5',
  tick: 'm5 12.5 4.5 4.5L19 7.5',
  flame:
    'M12 3c1 4 6 6 6 11.5a6 6 0 0 1-12 0C6 12 7 10.5 8.5 9c.5 1.5 1 2 2 2.5C10 8 10.5 5.5 12 3',
};

/** In whole minutes, so that nothing on the page ticks. */
function formatWait(milliseconds: number): string {
  const total = Math.ceil(milliseconds / 60_000);
  const [hours, minutes] = [Math.floor(total / 60), total % 60];
  return [hours && `${hours} h`, minutes && `${minutes} min`].filter(Boolean).join(' ');
}

interface DailyPanelProps {
  now: number;
  /** Today's challenges that can be played on. */
  inPlay: GameInPlay[];
}

export function DailyPanel({ now, inPlay }: DailyPanelProps): ReactElement {
  const { value, error } = useHistory(readDailies);
  const entries = value ?? [];
  const day = dayOf(now);
  const seed = seedOf(day);
  const streak = streakIn(entries, now);
  const text = resultText(entries, day, new URL('./', location.href).href);

  return (
    <section
      className="hub-panel hub-daily"
      aria-labelledby="hub-daily"
      aria-busy={!value && !error}
    >
      <div>
        <h2 id="hub-daily">Daily challenge</h2>
        <p className="gh-note">
          {`${formatDay(now)} · next in ${formatWait(startOf(addDays(day, 1)) - now)}`}
        </p>
      </div>
      <p className="hub-streak" data-lit={streak > 0 || undefined}>
        <Icon path={ICONS.flame} />
        <span>{streak > 0 ? `${streak}-day streak` : 'No streak yet'}</span>
      </p>
      <ul>
        {games.map((game) => {
          const result = resultOf(entries, game, day);
          // Another try, or a win that is played on, comes before the day's result.
          const hasBegun = inPlay.some((each) => each.game === game.id);
          const isDone = result !== undefined && !hasBegun;
          const action = hasBegun ? 'Continue' : 'Play';
          return (
            <li key={game.id}>
              <a href={`${game.id}/?seed=${seed}`} data-done={isDone ? '' : undefined}>
                <span className="gh-unseen">Today’s </span>
                <span>{game.name}</span>{' '}
                <strong>
                  <span>{isDone ? game.format(result.score) : action}</span>
                  {isDone && result.assisted && <small> assisted</small>}
                  {hasBegun && result && <small>{` ${game.format(result.score)}`}</small>}
                </strong>
                <Icon path={isDone ? ICONS.tick : ICONS.forward} />
              </a>
            </li>
          );
        })}
      </ul>
      {text && <CopyButton text={text}>Copy result</CopyButton>}
    </section>
  );
}
