import { twistName } from 'dailies';
import type { ReactElement } from 'react';
import { games } from '../game-list.ts';
import { t } from '../translate.ts';
import { dailyAddress } from './challenge.ts';
import { nameOfMark, type DayResults } from './summary.ts';

interface DayListProps {
  day: string;
  isToday: boolean;
  results: DayResults | undefined;
  /** The ids of the games whose challenge of that day can be played on. */
  begun?: string[];
  /** The hub's root, from this page. */
  root?: string;
}

/** A link to each of a day's challenges, with its twist and its result. */
export function DayList({ day, isToday, results, begun, root = '' }: DayListProps): ReactElement {
  return (
    <ul className="hub-day-list">
      {games.map(({ id, name }) => {
        const { mark, text, assisted } = results?.[id] ?? {};
        // Another try comes before the day's result.
        const hasBegun = begun?.includes(id) === true;
        const state = hasBegun
          ? t('Continue')
          : mark
            ? (text ?? t('Done @daily'))
            : isToday
              ? t('Play')
              : t('Practise');
        const note = hasBegun ? text : assisted ? t('assisted') : mark && !text && t('elsewhere');
        return (
          <li key={id}>
            <a href={root + dailyAddress(id, day)} data-done={mark && ''}>
              {isToday && <span className="gh-unseen">{`${t('Today’s')} `}</span>}
              <b>{name}</b>{' '}
              <strong>
                <span>{state}</span>
                {note && <small>{` ${note}`}</small>}
              </strong>{' '}
              <span className="gh-note">{t(twistName(id, day) ?? '')}</span>{' '}
              <i
                className="hub-mark"
                data-mark={mark}
                {...(mark && { role: 'img', 'aria-label': nameOfMark(mark) })}
              />
            </a>
          </li>
        );
      })}
    </ul>
  );
}
