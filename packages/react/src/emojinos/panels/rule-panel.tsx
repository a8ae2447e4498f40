import type { Rule } from '@games/emojinos';
import { memo, useRef, type ReactElement } from 'react';
import { useLayoutEffect } from '../../shared/use-layout-effect.ts';
import { useWords } from '../../shared/words/use-words.ts';
import { useAim } from '../desk/aim.ts';
import { useScene } from '../desk/game.ts';
import { RuleTiles } from './rule-tiles.tsx';
import { scrollWithin } from './scroll.ts';

/** `related`: its pattern names the held tile. */
type Light = 'firing' | 'halted' | 'preview' | 'related';

/** The rules in the order that they are tried, with the one that is firing lit. */
export function RulePanel(): ReactElement {
  const t = useWords();
  const { position, step, halt, isOpen } = useScene();
  const { tile, step: previewed } = useAim();
  const list = useRef<HTMLOListElement>(null);
  const lit = step ?? previewed ?? halt;
  const light: Light = step ? 'firing' : previewed ? 'preview' : 'halted';
  const held = isOpen ? tile : undefined;

  useLayoutEffect(() => {
    scrollWithin(list.current, '[data-light="related"]');
  }, [tile]);
  useLayoutEffect(() => {
    scrollWithin(list.current, '[aria-current]');
  }, [lit]);

  return (
    <div className="gh-emo-panel gh-emo-rules">
      <h2>{t('Rules')}</h2>
      <ol ref={list} aria-label={t('Rules')} tabIndex={0} data-scrolls>
        {position.rules.map((rule, index) => {
          const related = held && rule.pattern.includes(held) ? 'related' : undefined;
          const own = index === lit?.index ? light : related;
          return <RuleItem key={index} rule={rule} number={index + 1} light={own} />;
        })}
      </ol>
    </div>
  );
}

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
