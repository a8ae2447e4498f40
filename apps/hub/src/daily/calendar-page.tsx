import { useLayoutEffect, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { setParameter } from '../address.ts';
import { addDays, dayOf, isDay, mondayOf, startOf } from '../calendar.ts';
import { formatDate } from '../format.ts';
import { games } from '../game-list.ts';
import { readDays, useHistory } from '../history/read.ts';
import { t } from '../translate.ts';
import { Page } from '../ui/page.tsx';
import { ToolbarButton } from '../ui/toolbar.tsx';
import { useNow } from '../ui/use-now.ts';
import { DayList } from './day-list.tsx';
import type { Days } from './days.ts';
import ShareDay from './share-day.tsx';
import { includes } from './streaks.ts';
import { describeStreak, nameOfMark, streakAt, useSummary } from './summary.ts';

const ICONS = { previous: 'm14.5 5.5-6.5 6.5 6.5 6.5', next: 'm9.5 5.5 6.5 6.5-6.5 6.5' };
const FIRST_DAY = '2000-01-01';
const WEEK = [0, 1, 2, 3, 4, 5, 6];

const format = (day: string, options: Intl.DateTimeFormatOptions): string =>
  formatDate(startOf(day), options);

const monthOf = (day: string): string => day.slice(0, 7);

const clamp = (day: string, today: string): string =>
  day < FIRST_DAY ? FIRST_DAY : day > today ? today : day;

/** The same date in another month, or that month's last. */
function addMonths(day: string, count: number): string {
  const date = new Date(day);
  date.setUTCMonth(date.getUTCMonth() + count + 1, 0);
  date.setUTCDate(Math.min(date.getUTCDate(), new Date(day).getUTCDate()));
  return date.toISOString().slice(0, 10);
}

/** The weeks that a day's month touches, from Monday. */
function weeksAround(day: string): string[][] {
  const weeks: string[][] = [];
  for (let at = mondayOf(`${monthOf(day)}-01`); monthOf(at) <= monthOf(day); at = addDays(at, 7)) {
    weeks.push(WEEK.map((offset) => addDays(at, offset)));
  }
  return weeks;
}

/** Where each key leads from a day. */
const KEYS: Partial<Record<string, (day: string) => string>> = {
  ArrowLeft: (day) => addDays(day, -1),
  ArrowRight: (day) => addDays(day, 1),
  ArrowUp: (day) => addDays(day, -7),
  ArrowDown: (day) => addDays(day, 7),
  Home: mondayOf,
  End: (day) => addDays(mondayOf(day), 6),
  PageUp: (day) => addMonths(day, -1),
  PageDown: (day) => addMonths(day, 1),
};

/** A code tells of older days only that they were played. */
const wasPlayed = ({ results, streaks }: Days, day: string): boolean =>
  day in results || streaks.some((streak) => includes(streak, day));

function describeDay(days: Days, day: string): string {
  const results = games.flatMap(({ id, name }) => {
    const result = days.results[day]?.[id];
    return result ? `${name} ${nameOfMark(result.mark)}` : [];
  });
  const news = results.join(', ') || (wasPlayed(days, day) ? t('played') : t('not played'));
  return `${format(day, { dateStyle: 'full' })}: ${news}`;
}

export default function CalendarPage(): ReactElement {
  const { value, error } = useHistory(readDays);
  const days = value ?? { results: {}, streaks: [] };
  const now = useNow();
  const today = dayOf(now);
  const streak = streakAt(useSummary(), now);
  const [asked, setAsked] = useState(() => new URLSearchParams(location.search).get('day') ?? '');
  const day = isDay(asked) ? clamp(asked, today) : today;
  const details = useRef<HTMLElement>(null);
  function choose(next: string): void {
    setAsked(next);
    setParameter('day', next < today ? next : null);
  }

  return (
    <Page className="hub-calendar">
      <div className="hub-heading">
        <h1>{t('Calendar')}</h1>
        <p className="hub-streak" data-lit={streak > 0 || undefined}>
          {describeStreak(streak)}
        </p>
        {error && <p role="alert">{t('Your results did not open. {cause}', { cause: error })}</p>}
      </div>
      <section className="hub-panel" aria-label={t('Month')} aria-busy={!value && !error}>
        <Month
          {...{ days, day, today }}
          onChoose={choose}
          onPress={() => details.current?.scrollIntoView({ block: 'nearest' })}
        />
      </section>
      <section ref={details} className="hub-panel" aria-labelledby="hub-day">
        <div>
          <h2 id="hub-day">
            {day === today
              ? t('Today')
              : format(day, { weekday: 'short', month: 'long', day: 'numeric' })}
          </h2>
          <p className="gh-note">
            {day === today
              ? t('One finished challenge a day keeps your streak.')
              : t('A past day opens for practice, which changes no medal or streak.')}
          </p>
        </div>
        <DayList day={day} isToday={day === today} results={days.results[day]} root="../" />
        {day === today && <ShareDay day={day} />}
      </section>
      <a className="hub-text-button" href="../move/">
        {t('Move your progress to another device')}
      </a>
    </Page>
  );
}

interface MonthProps {
  days: Days;
  /** The chosen day, whose month is shown. */
  day: string;
  today: string;
  onChoose: (day: string) => void;
  /** A day was pressed, and not only reached by a key. */
  onPress: () => void;
}

function Month({ days, day, today, onChoose, onPress }: MonthProps): ReactElement {
  const grid = useRef<HTMLTableElement>(null);
  // The focused cell is gone once a key has led to another month.
  const followsKey = useRef(false);
  useLayoutEffect(() => {
    if (followsKey.current) grid.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    followsKey.current = false;
  });
  function onKeyDown(event: KeyboardEvent): void {
    const next = KEYS[event.key]?.(day);
    if (!next || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const target = clamp(next, today);
    followsKey.current = target !== day;
    onChoose(target);
  }

  const weeks = weeksAround(day);
  const played = weeks.flat().filter((at) => monthOf(at) === monthOf(day) && wasPlayed(days, at));
  const medals = played
    .flatMap((each) => Object.values(days.results[each] ?? {}))
    .filter((result) => result?.mark !== 'played');
  const isLatest = monthOf(day) === monthOf(today);

  return (
    <>
      <div className="hub-month-head">
        <div>
          <h2 id="hub-month" aria-live="polite">
            {format(day, { month: 'long', year: 'numeric' })}
          </h2>
          <p className="gh-note">
            {played.length > 0
              ? t('{count} [day|days] played, {medals}', {
                  count: played.length,
                  medals: t('{count} [medal|medals]', { count: medals.length }),
                })
              : t('Each day’s medals appear here.')}
          </p>
        </div>
        <ToolbarButton
          icon={ICONS.previous}
          aria-label={t('Previous month')}
          onClick={onChoose.bind(null, addMonths(day, -1))}
        />
        {/* A disabled button would lose the focus. */}
        <ToolbarButton
          icon={ICONS.next}
          aria-label={t('Next month')}
          aria-disabled={isLatest}
          onClick={isLatest ? undefined : onChoose.bind(null, addMonths(day, 1))}
        />
      </div>
      <table ref={grid} role="grid" aria-labelledby="hub-month" onKeyDown={onKeyDown}>
        <thead>
          <tr>
            {weeks[0]?.map((each) => (
              <th key={each} scope="col" aria-label={format(each, { weekday: 'long' })}>
                {format(each, { weekday: 'narrow' })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>
              {week.map((each) => {
                if (monthOf(each) !== monthOf(day)) return <td key={each} />;
                const date = Number(each.slice(8));
                if (each > today)
                  return (
                    <td key={each} aria-disabled>
                      <span>{date}</span>
                    </td>
                  );
                const results = days.results[each];
                return (
                  <td key={each} aria-selected={each === day}>
                    <button
                      type="button"
                      tabIndex={each === day ? 0 : -1}
                      aria-label={describeDay(days, each)}
                      aria-current={each === today ? 'date' : undefined}
                      data-played={played.includes(each) || undefined}
                      onClick={() => {
                        onChoose(each);
                        onPress();
                      }}
                    >
                      <span>{date}</span>
                      {results
                        ? games.map(({ id }) => (
                            <i key={id} className="hub-mark" data-mark={results[id]?.mark} />
                          ))
                        : played.includes(each) && <i className="hub-mark" data-mark="played" />}
                    </button>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
