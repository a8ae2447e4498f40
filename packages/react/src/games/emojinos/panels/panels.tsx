import type { Rule } from '@games/emojinos';
import { useRef, type ReactElement } from 'react';
import {
  Button,
  DialogButton,
  LazyBoundary,
  useBest,
  useLayoutEffect,
  useRanking,
  useTranslate,
} from '../../../kit/index.ts';
import { useAim, useEmojinos, useUiStore, useViewState } from '../controller.ts';
import { LogSteps, RuleBook } from '../lazy.ts';
import { scrollWithin, useListedCount } from '../lists.ts';
import { MANY_RULES } from '../view-state.ts';
import { RuleItem, type Highlight } from './rule.tsx';

/** A phone's strip has room for this many of a puzzle's rules, at a size that can be read. */
const MAX_RULES_UNSCROLLED = 6;
/** A laptop draws up to this many larger, if each has its story. */
const FEW_RULES = 7;

/** How large a phone's strip can draw these rules, and still show them all. */
function sizeOf(rules: Rule[]): 'large' | 'medium' | undefined {
  const cells = rules.reduce(
    (sum, rule) => sum + rule.pattern.length + (rule.direction ? 0.5 : 0),
    0,
  );
  if (cells <= 3) return 'large';
  // One rule cannot be broken over two rows.
  return cells <= 4 && rules.length > 1 ? 'medium' : undefined;
}

/**
 * The rules in the order that they are tried, with the one that is firing highlighted. Of many, a
 * phone shows only those of the held tile, and so does a laptop until a first garden has a medal.
 */
export function RulePanel(): ReactElement {
  const t = useTranslate();
  const { config, position, step, halt } = useViewState();
  const { tile, steps } = useAim();
  const [previewStep] = steps;
  const list = useRef<HTMLOListElement>(null);
  const isWhole = config.mode === 'puzzle' && position.rules.length <= MAX_RULES_UNSCROLLED;
  const hasNoMedalYet = (useBest(useRanking()) ?? 0) < (position.medals?.[0]?.score ?? 0);
  const isCovered = useUiStore((ui) => ui.isLogOpen);
  const highlighted = step ?? previewStep ?? halt;
  const highlight: Highlight = step ? 'firing' : previewStep ? 'preview' : 'halted';

  const isRelated = ({ pattern }: Rule): boolean => pattern.includes(tile ?? '');
  const isInStrip = (rule: Rule, index: number): boolean =>
    isWhole || isRelated(rule) || index === highlighted?.index;
  // The sandbox's strip has a button too, and no room for larger rules.
  const size = config.mode === 'sandbox' ? undefined : sizeOf(position.rules.filter(isInStrip));

  const { length } = position.rules;
  const listed = useListedCount(length);

  useLayoutEffect(() => scrollWithin(list.current, '[data-related]'), [tile, listed]);
  useLayoutEffect(() => scrollWithin(list.current, '[aria-current]'), [highlighted, listed]);

  return (
    <div
      className="gh-emo-panel gh-emo-rules"
      data-whole={isWhole || undefined}
      data-brief={hasNoMedalYet || undefined}
      data-few={(length <= FEW_RULES && position.rules.every(({ story }) => story)) || undefined}
      data-editable={config.mode === 'sandbox' || undefined}
      data-covered={isCovered || undefined}
    >
      <h2>{t('Rules')}</h2>
      <ol ref={list} aria-label={t('Rules')} tabIndex={0} data-size={size} data-scrolls>
        {position.rules.slice(0, listed).map((rule, index) => (
          <RuleItem
            key={index}
            rule={rule}
            number={index + 1}
            highlight={index === highlighted?.index ? highlight : undefined}
            isText={length > MANY_RULES}
            isRelated={isRelated(rule)}
          />
        ))}
      </ol>
      {config.mode === 'sandbox' ? <EditButton /> : <AllRules />}
    </div>
  );
}

function AllRules(): ReactElement {
  const t = useTranslate();
  return (
    <DialogButton icon="list" label={t('All rules')} title={t('Rules')} isText>
      {() => <RuleBook />}
    </DialogButton>
  );
}

function EditButton(): ReactElement {
  const t = useTranslate();
  const { store } = useEmojinos();
  const edit = (): void => {
    store.setState({ isEditing: true });
  };
  return (
    <Button quiet icon="pencil" className="gh-emo-edit" onClick={edit}>
      {t('Edit rules')}
    </Button>
  );
}

export function Log(): ReactElement {
  const t = useTranslate();
  const isEmpty = useUiStore((ui) => ui.log.length === 0);
  const isOpen = useUiStore((ui) => ui.isLogOpen);
  const placeholder = (
    <p className="gh-note">
      {t('Each step of a chain is listed here. Point at one to see where it was.')}
    </p>
  );
  return (
    <div className="gh-emo-panel gh-emo-log" data-open={isOpen || undefined}>
      <h2>{t('Log')}</h2>
      <LazyBoundary>{isEmpty ? placeholder : <LogSteps placeholder={placeholder} />}</LazyBoundary>
    </div>
  );
}
