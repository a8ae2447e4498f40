import type { Config, Effect, Move } from '@games/emojinos';
import { lazy, type ReactElement } from 'react';
import {
  Card,
  defineGame,
  LazyBoundary,
  MedalList,
  ModeButton,
  phrase,
  useTranslate,
  type GameProps,
} from '../../kit/index.ts';
import { board, type EmojinosPartProps } from './board.tsx';
import { useHasBegun, useSnapshot, useUiStore, useViewState } from './controller.ts';
import { End, HowToPlay, useLazyParts, useMadeParts, useModeParts } from './lazy.ts';
import { isMadePuzzle, modes, OWN_SANDBOX, useModeChoice } from './modes/modes.ts';
import { usePace } from './pace.ts';
import { Caption, lessonFor } from './panels/caption.tsx';
import { Log, RulePanel } from './panels/panels.tsx';
import { Scores } from './panels/scores.tsx';
import type { TileProps } from './tile.tsx';

const ModePicker = /* @__PURE__ */ lazy(() => import('./modes/mode-picker.tsx'));
const SandboxNotes = /* @__PURE__ */ lazy(() => import('./editor/notes.tsx'));
const Drawer = /* @__PURE__ */ lazy(() => import('./editor/drawer.tsx'));

export interface EmojinosProps extends GameProps<Config, Move, Effect>, TileProps {}

/** The whole game of Emojinos, with all its modes. It needs no props and no provider. */
export const Emojinos = /* @__PURE__ */ defineGame({
  ...board,
  name: phrase('Emojinos'),
  hint: Caption,
  help: HowToPlay,
  tutorial: { lessonFor, steps: () => import('./tutorial.ts') },
  bot: () => import('./bot.ts'),
  review: () => import('./review.tsx'),
  canReview: ({ mode }) => mode === 'garden' || mode === 'duel',
  modes,
  // A custom garden has medals too, and so has a daily challenge, whose level is 0.
  counts: (config) =>
    config.mode === 'puzzle'
      ? !config.level || config.board === undefined
      : config.mode === 'garden',
  ModeSwitch,
  Scores,
  Aside,
  Panels,
  Tools,
  End,
});

/** These modes need no more code to be named. */
const PLAIN_TITLES: Partial<Record<Config['mode'], string>> = {
  garden: phrase('Garden'),
  sandbox: phrase('Sandbox'),
};

function ModeSwitch({ props }: EmojinosPartProps): ReactElement {
  const t = useTranslate();
  const { config, position } = useViewState();
  const plain = PLAIN_TITLES[config.mode];
  const parts = useModeParts(!plain);
  const name = plain ? t(plain) : (parts?.titleOf(t, config, position) ?? '');
  return (
    <ModeButton label={name} name={`${t('Modes')}: ${name}`} title={t('Modes')}>
      {(close) => <ModePicker {...props} close={close} />}
    </ModeButton>
  );
}

/** The goal in words. The rules are in `RulePanel`, which a phone shows too. */
function Aside(): ReactElement | undefined {
  const t = useTranslate();
  const { config, position, medals } = useViewState();
  const parts = useModeParts(!PLAIN_TITLES[config.mode]);
  if (config.mode === 'sandbox') return undefined;
  return (
    <Card title={t('Goal')}>
      <p>
        {config.mode === 'garden'
          ? t('Score with chains until your tiles run out.')
          : parts?.goalOf(t, config, position)}
      </p>
      <MedalList medals={medals} />
    </Card>
  );
}

function Panels({ controller, props }: EmojinosPartProps): ReactElement {
  const t = useTranslate();
  const isEditing = useUiStore((ui) => ui.isEditing);
  const mode = useSnapshot(({ context }) => context.state.mode);
  const hasBegun = useHasBegun();
  const parts = useLazyParts(hasBegun);
  const hasDraft = useSnapshot(({ context }) => 'draft' in context.record.config);
  // Until then the player's own sandbox has nothing to say, and no work to lose.
  const hasNotes = props.config !== OWN_SANDBOX || hasDraft || isEditing || hasBegun || !!parts;
  const isMade =
    useSnapshot(({ context }) => isMadePuzzle(context.record.config)) && !props.readOnly;
  const made = useMadeParts(isMade);
  usePace(controller.actor);
  useModeChoice(controller, modes.useMode().choice);

  return (
    <>
      {mode === 'puzzle' && parts && <parts.StarSaver actor={controller.actor} />}
      {isMade && made && <made.PuzzleKeeper config={props.config} />}
      <RulePanel />
      <Log />
      <LazyBoundary isQuiet>{isEditing && <Drawer {...props} />}</LazyBoundary>
      <LazyBoundary isQuiet>
        {mode === 'sandbox' && hasNotes && !props.readOnly && (
          <SandboxNotes key={controller.actor.sessionId} {...props} />
        )}
      </LazyBoundary>
      <div className="gh-emo-timeline" role="group" aria-label={t('Chain')}>
        {parts && <parts.ChainButtons />}
      </div>
    </>
  );
}

function Tools({ props }: EmojinosPartProps): ReactElement | undefined {
  const parts = useLazyParts(true);
  return parts && <parts.Tools {...props} />;
}
