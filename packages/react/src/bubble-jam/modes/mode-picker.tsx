import { lazy, type ReactElement } from 'react';
import { Lazily } from '../../shared/frame/lazily.tsx';
import { Sheet } from '../../shared/frame/sheet.tsx';
import { useWords } from '../../shared/words/use-words.ts';
import type { PickerProps } from './mode-choices.tsx';

const Choices = /* @__PURE__ */ lazy(() => import('./mode-choices.tsx'));

export function ModePicker(props: PickerProps): ReactElement {
  const t = useWords();
  return (
    <Sheet icon="grid" label={t('Modes')} title={t('Modes')}>
      {(close) => (
        <Lazily>
          <Choices {...props} close={close} />
        </Lazily>
      )}
    </Sheet>
  );
}
