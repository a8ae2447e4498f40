import type { ReactElement } from 'react';
import { LazyBoundary, useTranslate } from '../../../kit/index.ts';
import { useDesk } from '../desk/game.ts';
import { Steps } from '../lazy-sheets.ts';

export function Log(): ReactElement {
  const t = useTranslate();
  const isEmpty = useDesk((desk) => desk.log.length === 0);
  const isOpen = useDesk((desk) => desk.isLogOpen);
  return (
    <div className="gh-emo-panel gh-emo-log" data-open={isOpen || undefined}>
      <h2>{t('Log')}</h2>
      <LazyBoundary>{isEmpty ? <NoSteps /> : <Steps />}</LazyBoundary>
    </div>
  );
}

export function NoSteps(): ReactElement {
  const t = useTranslate();
  return (
    <p className="gh-note">
      {t('Each step of a chain is listed here. Point at one to see where it was.')}
    </p>
  );
}
