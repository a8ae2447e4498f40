import type { Rule } from '@games/emojinos';
import { memo, type ReactElement } from 'react';
import { useTranslate } from '../../../kit/index.ts';
import { RuleTiles } from './rule-tiles.tsx';

export type Light = 'firing' | 'halted' | 'preview';

interface RuleItemProps {
  rule: Rule;
  number: number;
  light?: Light;
  /** Its pattern names the held tile. */
  isRelated?: boolean;
}

export const RuleItem = memo(function RuleItem(props: RuleItemProps): ReactElement {
  const t = useTranslate();
  const { rule, number, light, isRelated } = props;
  return (
    <li
      className="gh-emo-item"
      data-light={light}
      data-related={isRelated ? '' : undefined}
      aria-current={light && true}
    >
      {!rule.story && <span className="gh-emo-number">{number}</span>}
      <RuleTiles rule={rule} />
      {rule.points > 0 && <b aria-hidden="true">+{rule.points}</b>}
      {rule.story && <small>{t(rule.story)}</small>}
    </li>
  );
});
