import { useState, type ReactElement } from 'react';
import {
  Button,
  DialogButton,
  phrase,
  TopTen,
  useGameUi,
  useStored,
  useTranslate,
  type GameProps,
} from '../../kit/index.ts';
import { useEmojinos, useUiStore, useViewState } from './controller.ts';
import { RuleBook } from './help.tsx';
import { MakerButton } from './maker/button.tsx';
import { isMadePuzzle } from './modes/modes.ts';
import { SETTINGS } from './pace.ts';
import { ChainButtons } from './panels/timeline.tsx';
import { ZoomItems } from './sandbox.tsx';

/** The game's part of the menu. */
export function Tools({ linkTo }: Pick<GameProps, 'linkTo'>): ReactElement {
  const t = useTranslate();
  const { store } = useEmojinos();
  const { config } = useViewState();
  const { mode } = config;
  const hasLog = useUiStore((ui) => ui.log.length > 0);
  const isLogOpen = useUiStore((ui) => ui.isLogOpen);
  const { root } = useGameUi();
  // Style sheets decide whether the panel of rules shows its own `All rules`.
  const [hasOwnBook] = useState(
    () => !!root?.querySelector<HTMLElement>('.gh-emo-rules > [aria-haspopup]')?.offsetParent,
  );

  return (
    <>
      {!hasOwnBook && (
        <DialogButton icon="list" label={t('All rules')} title={t('Rules')} isText>
          {() => <RuleBook />}
        </DialogButton>
      )}
      {mode === 'garden' && <TopTen mode={t('Garden')} />}
      {(mode === 'sandbox' || isMadePuzzle(config)) && (
        <MakerButton icon="pencil" label={t('Your puzzles')} opens="list" linkTo={linkTo} />
      )}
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
