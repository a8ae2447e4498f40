import type { ReactElement } from 'react';
import { DialogTool } from '../parts/dialog-tool.tsx';
import { GLYPHS } from '../parts/glyph.tsx';
import { lazyPart } from '../parts/lazy-part.tsx';

const SettingsDialog = lazyPart(() => import('./settings-dialog.tsx'));

export function SettingsButton({ onOpen }: { onOpen?: () => void }): ReactElement {
  return (
    <DialogTool
      glyph={GLYPHS.sliders}
      aria-label="Settings"
      title="Settings"
      onOpen={onOpen}
      dialog={(close) => <SettingsDialog onClose={close} />}
    />
  );
}
