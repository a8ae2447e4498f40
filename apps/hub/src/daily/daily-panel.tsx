import type { GameInPlay } from '@games/react/storage';
import { hasTwists, seedOf } from 'dailies';
import type { ReactElement } from 'react';
import { addDays, dayOf, startOf } from '../calendar.ts';
import { formatDay } from '../format.ts';
import { readDays, useHistory } from '../history/read.ts';
import { t } from '../translate.ts';
import { plainSeedOf } from './challenge.ts';
import { DayList } from './day-list.tsx';
import ShareDay from './share-day.tsx';
import { describeStreak, streakAt, useSummary } from './summary.ts';

/** In whole minutes, so that nothing on the page ticks. */
function formatWait(milliseconds: number): string {
  const total = Math.ceil(milliseconds / 60_000);
  const [hours, minutes] = [Math.floor(total / 60), total % 60];
  return [hours && t('{hours} h', { hours }), minutes && t('{minutes} min', { minutes })]
    .filter(Boolean)
    .join(' ');
}

/** Whether a game in play is the one that the link to a day's challenge resumes. */
export function isDailyOf(day: string, { game, props }: GameInPlay): boolean {
  const { seed, config, saveAs } = props;
  if (!hasTwists(game)) return seed === plainSeedOf(day) && !config;
  return seed === seedOf(day) && config !== undefined && !saveAs;
}

interface DailyPanelProps {
  now: number;
  /** Today's challenges that can be played on. */
  begun: GameInPlay[];
}

export function DailyPanel({ now, begun }: DailyPanelProps): ReactElement {
  // The summary is shown at once. The read adds to it what a tab of an earlier release has played.
  const { value, error } = useHistory(readDays);
  const summary = useSummary();
  const day = dayOf(now);
  const streak = streakAt(summary, now);

  return (
    <section
      className="hub-panel hub-daily"
      aria-labelledby="hub-daily"
      aria-busy={!value && !error}
    >
      <div>
        <h2 id="hub-daily">{t('Daily challenge')}</h2>
        <p className="gh-note">
          {t('{day} · next in {wait}', {
            day: formatDay(now),
            wait: formatWait(startOf(addDays(day, 1)) - now),
          })}
        </p>
        <p className="hub-streak" data-lit={streak > 0 || undefined}>
          {describeStreak(streak)}
        </p>
        <DayList
          day={day}
          isToday
          results={summary.results[day]}
          begun={begun.map(({ game }) => game)}
        />
        <div className="hub-daily-actions">
          <a className="gh-button" href="calendar/">
            {t('Calendar')}
          </a>
          <ShareDay day={day} home="./" />
        </div>
      </div>
    </section>
  );
}
