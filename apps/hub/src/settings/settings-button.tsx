import type { ReactElement } from 'react';
import { t } from '../translate.ts';
import { lazyOrToast } from '../ui/messages.tsx';
import { DialogButton } from '../ui/toolbar.tsx';

const SettingsDialog = lazyOrToast(() => import('./settings-dialog.tsx'));

const SETTINGS_ICON = 'M4 7.5h9m4 0h3M15 5v5M4 16.5h3m4 0h9M9 14v5';

export function SettingsButton({ hasLabel }: { hasLabel?: boolean }): ReactElement {
  return (
    <DialogButton
      icon={SETTINGS_ICON}
      aria-label={t('Settings')}
      title={t('Settings')}
      dialog={(close) => <SettingsDialog onClose={close} />}
    >
      {hasLabel && t('Settings')}
    </DialogButton>
  );
}
