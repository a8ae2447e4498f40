import type { ReactElement } from 'react';
import { games } from '../game-list.ts';
import { t } from '../translate.ts';
import { CopyButton } from '../ui/copy-button.tsx';
import { describeStreak, useSummary, type Summary } from './summary.ts';

const EMOJI = { gold: '🥇', silver: '🥈', bronze: '🥉', played: '✅', none: '⬜' };

/** A day's results, as a few lines to paste anywhere. They tell of no board and no move. */
export function shareText(summary: Summary, day: string, home: string): string | undefined {
  const results = summary.results[day];
  if (!results) return undefined;
  const lines = games.map(({ id, emoji, name }) => {
    const { mark = 'none', text, assisted } = results[id] ?? {};
    const score =
      text === undefined ? '' : `: ${assisted ? t('{score} (assisted)', { score: text }) : text}`;
    return `${EMOJI[mark]}${emoji} ${name}${score}`;
  });
  const flame = summary.streak > 0 ? [`🔥 ${describeStreak(summary.streak)}`] : [];
  return [t('Game Hub daily, {day}', { day }), ...lines, ...flame, home].join('\n');
}

interface ShareDayProps {
  /** Today or yesterday. */
  day: string;
  /** The home page's address, from this page. */
  home?: string;
}

/** One button that shares a day's results. It is not there before the first of them. */
export default function ShareDay({ day, home = '../' }: ShareDayProps): ReactElement | undefined {
  const text = shareText(useSummary(), day, new URL(home, location.href).href);
  if (text === undefined) return undefined;
  return (
    <CopyButton text={text} shareAs={t('Share result')} isPrimary>
      {t('Copy result')}
    </CopyButton>
  );
}
