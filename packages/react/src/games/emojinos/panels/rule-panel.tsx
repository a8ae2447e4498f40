import { useRef, type ReactElement } from 'react';
import { DialogButton, LazyBoundary, useLayoutEffect, useTranslate } from '../../../kit/index.ts';
import { useAim } from '../desk/aim.ts';
import { useScene } from '../desk/game.ts';
import { RuleBook } from '../lazy-sheets.ts';
import { RuleItem, type Light } from './rule-item.tsx';
import { scrollWithin } from './scroll.ts';

/** A phone's strip has room for this many of a puzzle's rules, at a size that can be read. */
const MOST_SHOWN_WHOLE = 6;

/** The rules in the order that they are tried, with the one that is firing lit. */
export function RulePanel(): ReactElement {
  const t = useTranslate();
  const { config, position, step, halt } = useScene();
  const { tile, step: previewed } = useAim();
  const list = useRef<HTMLOListElement>(null);
  const isWhole = config.mode === 'puzzle' && position.rules.length <= MOST_SHOWN_WHOLE;
  const lit = step ?? previewed ?? halt;
  const light: Light = step ? 'firing' : previewed ? 'preview' : 'halted';

  useLayoutEffect(() => {
    scrollWithin(list.current, '[data-related]');
  }, [tile]);
  useLayoutEffect(() => {
    scrollWithin(list.current, '[aria-current]');
  }, [lit]);

  return (
    <div className="gh-emo-panel gh-emo-rules" data-whole={isWhole || undefined}>
      <h2>{t('Rules')}</h2>
      <ol ref={list} aria-label={t('Rules')} tabIndex={0} data-scrolls>
        {position.rules.map((rule, index) => (
          <RuleItem
            key={index}
            rule={rule}
            number={index + 1}
            light={index === lit?.index ? light : undefined}
            isRelated={rule.pattern.includes(tile ?? '')}
          />
        ))}
      </ol>
      <DialogButton icon="list" label={t('All')} name={t('All rules')} title={t('Rules')} isText>
        {() => (
          <LazyBoundary>
            <RuleBook />
          </LazyBoundary>
        )}
      </DialogButton>
    </div>
  );
}
