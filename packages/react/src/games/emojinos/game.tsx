import type { Config, Move } from '@games/emojinos';
import { lazy, type ReactElement } from 'react';
import {
  Button,
  defineGame,
  DialogButton,
  LazyBoundary,
  phrase,
  TopTen,
  useGameUi,
  useTranslate,
  type GameProps,
} from '../../kit/index.ts';
import { board, type EmojinosPartProps } from './board.tsx';
import { useEmojinos, useSnapshot, useUiStore, useViewState } from './controller.ts';
import { End, HowToPlay, ModePicker, SandboxNotes, useLazyParts } from './lazy.ts';
import { modes, useModeChoice } from './modes/modes.ts';
import { Caption } from './panels/caption.tsx';
import { PaceButton } from './panels/pace-button.tsx';
import { Log, RulePanel, Timeline } from './panels/panels.tsx';
import { Scores } from './panels/scores.tsx';
import type { TileProps } from './tile.tsx';

const Drawer = /* @__PURE__ */ lazy(() => import('./editor/drawer.tsx'));

export interface EmojinosProps extends GameProps<Config, Move>, TileProps {}

/** The whole game of Emojinos, with all its modes. It needs no props and no provider. */
export const Emojinos = /* @__PURE__ */ defineGame({
  ...board,
  name: phrase('Emojinos'),
  hint: Caption,
  help: HowToPlay,
  bot: () => import('./bot.ts'),
  modes,
  // A custom garden has medals too.
  counts: ({ mode, board }) => mode === 'garden' || (mode === 'puzzle' && board === undefined),
  Subtitle,
  Scores,
  Panels,
  Tools,
  End,
});

function Subtitle(): ReactElement {
  const t = useTranslate();
  const { config, position } = useViewState();
  const isGarden = config.mode === 'garden';
  const parts = useLazyParts(!isGarden);
  return <span>{isGarden ? t('Garden') : parts?.titleOf(t, config, position)}</span>;
}

function Panels({ controller, props }: EmojinosPartProps): ReactElement {
  const isEditing = useUiStore((ui) => ui.isEditing);
  const mode = useSnapshot(({ context }) => context.state.mode);
  const parts = useLazyParts(mode === 'puzzle');
  useModeChoice(controller, modes.useMode().choice);

  return (
    <>
      {mode === 'puzzle' && parts && <parts.StarSaver actor={controller.actor} />}
      <RulePanel />
      <Log />
      <LazyBoundary isQuiet>{isEditing && <Drawer {...props} />}</LazyBoundary>
      <LazyBoundary isQuiet>
        {mode === 'sandbox' && !props.readOnly && (
          <SandboxNotes key={controller.actor.sessionId} {...props} />
        )}
      </LazyBoundary>
      <Timeline />
    </>
  );
}

function Tools({ props }: EmojinosPartProps): ReactElement {
  const t = useTranslate();
  const { store } = useEmojinos();
  const { focusPlay } = useGameUi();
  const { mode } = useViewState().config;
  const isLogOpen = useUiStore((ui) => ui.isLogOpen);
  const isEditing = useUiStore((ui) => ui.isEditing);

  return (
    <>
      <DialogButton icon="grid" label={t('Modes')} title={t('Modes')}>
        {(close) => (
          <LazyBoundary>
            <ModePicker version={props.version} close={close} />
          </LazyBoundary>
        )}
      </DialogButton>
      {mode === 'sandbox' && (
        <Button
          quiet
          icon="pencil"
          aria-pressed={isEditing}
          onClick={() => {
            store.setState({ isEditing: !isEditing });
          }}
        >
          {t('Edit rules')}
        </Button>
      )}
      <Button
        quiet
        icon="list"
        className="gh-emo-log-button"
        aria-pressed={isLogOpen}
        onClick={() => {
          store.setState({ isLogOpen: !isLogOpen });
          focusPlay();
        }}
      >
        {t('Log')}
      </Button>
      <PaceButton />
      {mode === 'garden' && <TopTen mode={t('Garden')} />}
    </>
  );
}
