import type { Rules } from '@games/core';
import type { GameSnapshot } from '@games/core/kit';
import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { dailyOf } from '../daily/daily.ts';
import { formatDay } from '../figures.ts';
import type { Actor, GameEntry } from '../games/entry.ts';
import type { Deal } from '../links/fragments.ts';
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
  if (!isOver) return `To beat: ${target}`;
  const lead = (game.best === 'highest' ? 1 : -1) * (rules.score(state) - deal.score);
  if (lead === 0) return `A tie, at ${target}`;
  const margin = game.format(Math.abs(lead));
  return lead > 0 ? `You beat ${target} by ${margin}!` : `${margin} short of ${target}`;
}

/** Says what the game in play is for: a friend's score to beat, or the daily challenge. */
export default function Ribbon(props: RibbonProps): ReactElement | null {
  const rules = useRules(props.game);
  const text = useSelector(props.actor, (snapshot) => textOf(props, rules, snapshot));
  return text ? <span>{text}</span> : null;
}
