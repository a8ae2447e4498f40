import { lazy, type ReactElement } from 'react';
import { DialogButton, LazyBoundary, useTranslate } from '../../../kit/index.ts';
import type { PickerProps } from './mode-choices.tsx';

const Choices = /* @__PURE__ */ lazy(() => import('./mode-choices.tsx'));

export function ModePicker(props: PickerProps): ReactElement {
  const t = useTranslate();
  return (
    <DialogButton icon="grid" label={t('Modes')} title={t('Modes')}>
      {(close) => (
        <LazyBoundary>
          <Choices {...props} close={close} />
        </LazyBoundary>
      )}
    </DialogButton>
  );
}
