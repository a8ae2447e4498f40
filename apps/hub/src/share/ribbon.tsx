import type { Rules } from '@games/core';
import type { GameSnapshot } from '@games/core/kit';
import { useSelector } from '@xstate/react';
import { useState, type ReactElement } from 'react';
import { dailyOf } from '../daily/daily.ts';
import { resultText, streakIn } from '../daily/results.ts';
import { formatDay } from '../figures.ts';
import type { Actor, GameEntry } from '../games/entry.ts';
import { readHistory } from '../history/entries.ts';
import type { Deal } from '../links/fragments.ts';
import { CopyButton } from '../parts/copy-button.tsx';
import { useReading } from '../parts/use-reading.ts';
import { useRules } from '../parts/use-rules.ts';

interface RibbonProps {
  game: GameEntry;
  actor: Actor;
  deal: Deal | undefined;
}

function textOf(
  { game, deal }: RibbonProps,
  rules: Rules,
  snapshot: GameSnapshot,
): string | undefined {
  const { record, state } = snapshot.context;
  if (deal?.score === undefined || record.seed !== deal.seed) {
    const day = record.seed.startsWith('daily-') && dailyOf(rules, record, Date.now());
    return day ? `Daily challenge · ${formatDay(Date.parse(day), 'UTC')}` : undefined;
  }

  const target = `${game.format(deal.score)}${deal.assisted ? ' (assisted)' : ''}`;
  const isOver = snapshot.matches('game-over');
  // The marks keep a name that runs from the right from taking the score with it.
  if (!isOver) return `To beat: ${target}${deal.rival ? `, by \u2068${deal.rival}\u2069` : ''}`;
  const lead = (game.best === 'highest' ? 1 : -1) * (rules.score(state) - deal.score);
  if (lead === 0) return `A tie, at ${target}`;
  const margin = game.format(Math.abs(lead));
  return lead > 0 ? `You beat ${target} by ${margin}!` : `${margin} short of ${target}`;
}

/** Says what the game in play is for: a friend's score to beat, or the daily challenge. */
export default function Ribbon(props: RibbonProps): ReactElement | null {
  const rules = useRules(props.game);
  const [now] = useState(Date.now);
  const text = useSelector(props.actor, (snapshot) => textOf(props, rules, snapshot));
  const isOver = useSelector(props.actor, (snapshot) => snapshot.matches('game-over'));
  if (!text) return null;
  if (!isOver) return <span aria-live="polite">{text}</span>;

  const { record } = props.actor.getSnapshot().context;
  const day = props.deal?.score === undefined ? dailyOf(rules, record, now) : undefined;
  return (
    <>
      {day ? <DailyResult day={day} /> : <span aria-live="polite">{text}</span>}
      <button
        type="button"
        className="gh-button"
        onClick={() => {
          props.actor.send({ type: 'restart', seed: record.seed });
        }}
      >
        Try again
      </button>
    </>
  );
}

function DailyResult({ day }: { day: string }): ReactElement {
  const [{ entries }] = useReading(readHistory);
  const result = resultText(entries, day, new URL('../', location.href).href);
  return (
    <>
      <span>{result ? `${streakIn(entries, Date.parse(day))}-day streak` : 'Daily challenge'}</span>
      {result && <CopyButton text={result}>Copy result</CopyButton>}
    </>
  );
}
