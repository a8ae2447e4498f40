import { shallowEqual, useSelector } from '@xstate/react';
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

/** @param score The player's, once the game is over. */
function verdictOn(game: GameEntry, deal: Deal, toBeat: number, score: number | undefined): string {
  const target = `${game.format(toBeat)}${deal.assisted ? ' (assisted)' : ''}`;
  // The marks keep a name that runs from the right from taking the score with it.
  const rival = deal.rival ? `, by \u2068${deal.rival}\u2069` : '';
  if (score === undefined) return `To beat: ${target}${rival}`;
  const lead = (game.best === 'highest' ? 1 : -1) * (score - toBeat);
  if (lead === 0) return `A tie, at ${target}`;
  const margin = game.format(Math.abs(lead));
  return lead > 0 ? `You beat ${target} by ${margin}!` : `${margin} short of ${target}`;
}

/** Says what the game in play is for: a friend's score to beat, or the daily challenge. */
export default function Ribbon({ game, actor, deal }: RibbonProps): ReactElement | null {
  const rules = useRules(game);
  const [now] = useState(Date.now);
  // This runs at every tick, so the words are left to the render.
  const { seed, config, score } = useSelector(
    actor,
    (snapshot) => {
      const { record, state } = snapshot.context;
      const final = snapshot.matches('game-over') ? rules.score(state) : undefined;
      return { seed: record.seed, config: record.config, score: final };
    },
    shallowEqual,
  );
  const day = dailyOf(rules, { seed, config }, now);
  const text =
    deal?.score !== undefined && seed === deal.seed
      ? verdictOn(game, deal, deal.score, score)
      : day && `Daily challenge · ${formatDay(Date.parse(day), 'UTC')}`;
  if (!text) return null;
  const line = <span aria-live="polite">{text}</span>;
  return score !== undefined && day && deal?.score === undefined ? <DailyResult day={day} /> : line;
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
