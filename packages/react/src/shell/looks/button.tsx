import { lazy, type ReactElement } from 'react';
import { useTranslate } from '../../i18n/translate.ts';
import { useMountedGame } from '../../ui/context.ts';
import { DialogButton } from '../../ui/dialog.tsx';
import type { LookProps } from './define-looks.ts';

const LookPicker = /* @__PURE__ */ lazy(() => import('./picker.tsx'));

export function LookButton({ source, props }: LookProps): ReactElement | null {
  const t = useTranslate();
  const { storageKey } = useMountedGame().session;
  if (!(source.isOffered?.(props) ?? storageKey !== undefined)) return null;
  return (
    <DialogButton icon="brush" label={t('Look')} title={t('Look')}>
      {() => <LookPicker source={source} props={props} />}
    </DialogButton>
  );
}
