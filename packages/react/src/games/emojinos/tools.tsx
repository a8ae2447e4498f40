import type { ReactElement } from 'react';
import {
  Button,
  DialogButton,
  phrase,
  TopTen,
  useGameUi,
  useStored,
  useTranslate,
} from '../../kit/index.ts';
import { useEmojinos, useUiStore, useViewState } from './controller.ts';
import { RuleBook } from './help.tsx';
import { SETTINGS } from './pace.ts';
import { ChainButtons } from './panels/timeline.tsx';
import { ZoomItems } from './sandbox.tsx';

/** The game's part of the menu. */
export function Tools(): ReactElement {
  const t = useTranslate();
  const { store } = useEmojinos();
  const { mode } = useViewState().config;
  const hasLog = useUiStore((ui) => ui.log.length > 0);
  const isLogOpen = useUiStore((ui) => ui.isLogOpen);

  return (
    <>
      <DialogButton icon="list" label={t('All rules')} title={t('Rules')} isText>
        {() => <RuleBook />}
      </DialogButton>
      {mode === 'garden' && <TopTen mode={t('Garden')} />}
      {mode === 'sandbox' && <ZoomItems />}
      <ChainButtons />
      {(hasLog || isLogOpen) && (
        <Button
          icon="list"
          className="gh-emo-log-button"
          aria-pressed={isLogOpen}
          onClick={() => {
            store.setState({ isLogOpen: !isLogOpen });
          }}
        >
          {t('Log')}
        </Button>
      )}
      <PaceButton />
    </>
  );
}

/** Each pace's name, and the choice after it. */
const PACES = {
  slow: [phrase('Slow'), 'normal'],
  normal: [phrase('Normal'), 'fast'],
  fast: [phrase('Fast'), 'slow'],
} as const;

function PaceButton(): ReactElement {
  const t = useTranslate();
  const { say } = useGameUi();
  const [{ pace }, update] = useStored(SETTINGS);
  const [label, next] = PACES[pace];

  function change(): void {
    update(() => ({ pace: next }));
    say(`${t('Pace: {pace}', { pace: t(PACES[next][0]) })}.`);
  }
  return (
    <Button icon="pace" data-stays onClick={change}>
      {t('Pace: {pace}', { pace: t(label) })}
    </Button>
  );
}
