import { lazy, type ReactElement } from 'react';
import { DialogButton, useControls, useTranslate, type IconName } from '../../../kit/index.ts';
import type { MakerProps } from './maker.tsx';

const Maker = /* @__PURE__ */ lazy(() => import('./maker.tsx'));

interface MakerButtonProps extends Omit<MakerProps, 'close'> {
  icon: IconName;
  label: string;
  /** Closes a dialog that holds the button, when a puzzle is opened. */
  onPlay?: () => void;
}

/** Opens the maker, which is fetched then. Its puzzles are played as a mode, so it goes with those. */
export function MakerButton(props: MakerButtonProps): ReactElement | undefined {
  const t = useTranslate();
  const { icon, label, opens, linkTo, onPlay } = props;
  if (!useControls().modes) return undefined;
  return (
    <DialogButton icon={icon} label={label} title={t('Puzzle maker')}>
      {(close) => (
        <Maker
          {...{ opens, linkTo }}
          close={() => {
            close();
            onPlay?.();
          }}
        />
      )}
    </DialogButton>
  );
}
