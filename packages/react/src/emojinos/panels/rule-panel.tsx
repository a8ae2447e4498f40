import { useRef, type ReactElement } from 'react';
import { useLayoutEffect } from '../../shared/use-layout-effect.ts';
import { useWords } from '../../shared/words/use-words.ts';
import { useAim } from '../desk/aim.ts';
import { useScene } from '../desk/game.ts';
import { RuleItem, type Light } from './rule-item.tsx';
import { scrollWithin } from './scroll.ts';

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
