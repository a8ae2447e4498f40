// A game's page fetches this on a laptop, where it counts towards the page's weight.
import type { ReactElement } from 'react';
import { dayOf } from '../calendar.ts';
import { t } from '../translate.ts';
import { useNow } from '../ui/use-now.ts';
import { describeStreak, nameOfMark, streakAt, useSummary } from './summary.ts';

interface TodayPanelProps {
  games: { id: string; name: string }[];
  /** The page's own. */
  gameId: string;
}

/** Today's results and the streak, for the column beside a game. */
export default function TodayPanel({ games, gameId }: TodayPanelProps): ReactElement {
  const summary = useSummary();
  const now = useNow();
  const day = dayOf(now);
  const streak = streakAt(summary, now);
  return (
    <section className="hub-today" aria-label={t('Today')}>
      <h2>{t('Today')}</h2>
      <a className="hub-streak" href="../calendar/" data-lit={streak > 0 || undefined}>
        {describeStreak(streak)}
      </a>
      <ul>
        {games.map(({ id, name }) => {
          const { mark, text = mark ? t('Done @daily') : t('Play') } =
            summary.results[day]?.[id] ?? {};
          return (
            <li key={id} data-current={id === gameId || undefined}>
              <a href={`../${id}/?daily=${day}`}>
                <span>{name}</span> <b>{text}</b>{' '}
                <i
                  className="hub-mark"
                  data-mark={mark}
                  role={mark && 'img'}
                  aria-label={mark && nameOfMark(mark)}
                />
              </a>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
