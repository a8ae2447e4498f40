import { useRef, type ReactElement } from 'react';
import {
  Button,
  DialogButton,
  LazyBoundary,
  useGameUi,
  useLayoutEffect,
  useTranslate,
  type IconName,
} from '../../../kit/index.ts';
import { scrollWithin } from '../animations.ts';
import { useAim, useEmojinos, useSnapshot, useUiStore, useViewState } from '../controller.ts';
import { LogSteps, RuleBook } from '../lazy.ts';
import { RuleItem, type Highlight } from './rule.tsx';

/** A phone's strip has room for this many of a puzzle's rules, at a size that can be read. */
const MAX_RULES_UNSCROLLED = 6;

/** The rules in the order that they are tried, with the one that is firing highlighted. */
export function RulePanel(): ReactElement {
  const t = useTranslate();
  const { config, position, step, halt } = useViewState();
  const { tile, steps } = useAim();
  const [previewStep] = steps;
  const list = useRef<HTMLOListElement>(null);
  const isWhole = config.mode === 'puzzle' && position.rules.length <= MAX_RULES_UNSCROLLED;
  const highlighted = step ?? previewStep ?? halt;
  const highlight: Highlight = step ? 'firing' : previewStep ? 'preview' : 'halted';

  useLayoutEffect(() => {
    scrollWithin(list.current, '[data-related]');
  }, [tile]);
  useLayoutEffect(() => {
    scrollWithin(list.current, '[aria-current]');
  }, [highlighted]);

  return (
    <div className="gh-emo-panel gh-emo-rules" data-whole={isWhole || undefined}>
      <h2>{t('Rules')}</h2>
      <ol ref={list} aria-label={t('Rules')} tabIndex={0} data-scrolls>
        {position.rules.map((rule, index) => (
          <RuleItem
            key={index}
            rule={rule}
            number={index + 1}
            highlight={index === highlighted?.index ? highlight : undefined}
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

export function Timeline(): ReactElement {
  const t = useTranslate();
  const isPaused = useSnapshot((snapshot) => snapshot.matches('paused'));
  return (
    <div className="gh-emo-timeline" role="group" aria-label={t('Chain')}>
      <TimelineButton type="replay" icon="again" name={t('Replay')} />
      {isPaused ? (
        <TimelineButton type="resume" icon="play" name={t('Resume')} />
      ) : (
        <TimelineButton type="pause" icon="pause" name={t('Pause')} />
      )}
      <TimelineButton type="step" icon="step" name={t('Step')} />
      <TimelineButton type="skip" icon="skip" name={t('Skip')} />
    </div>
  );
}

interface TimelineButtonProps {
  type: 'replay' | 'pause' | 'resume' | 'step' | 'skip';
  icon: IconName;
  name: string;
}

function TimelineButton({ type, icon, name }: TimelineButtonProps): ReactElement {
  const { actor, setPaused } = useEmojinos();
  const { focusPlay } = useGameUi();
  const isEnabled = useSnapshot((snapshot) => snapshot.can({ type }));
  const send = (): void => {
    if (type === 'pause' || type === 'resume') setPaused(type === 'pause');
    else actor.send({ type });
    focusPlay();
  };
  return (
    <Button
      icon={icon}
      title={name}
      primary={type === 'resume'}
      disabled={!isEnabled}
      onClick={send}
    >
      {name}
    </Button>
  );
}
