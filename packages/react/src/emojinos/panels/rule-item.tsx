import type { Rule } from '@games/emojinos';
import { memo, type ReactElement } from 'react';
import { useWords } from '../../shared/words/use-words.ts';
import { RuleTiles } from './rule-tiles.tsx';

/** `related`: its pattern names the held tile. */
export type Light = 'firing' | 'halted' | 'preview' | 'related';

interface RuleItemProps {
  rule: Rule;
  number: number;
  light?: Light;
}

export const RuleItem = memo(function RuleItem(props: RuleItemProps): ReactElement {
  const t = useWords();
  const { rule, number, light } = props;
  const isCurrent = light !== undefined && light !== 'related';
  return (
    <li className="gh-emo-item" data-light={light} aria-current={isCurrent || undefined}>
      {!rule.story && <span className="gh-emo-number">{number}</span>}
      <RuleTiles rule={rule} />
      {rule.points > 0 && <b aria-hidden="true">+{rule.points}</b>}
      {rule.story && <small>{t(rule.story)}</small>}
    </li>
  );
});
