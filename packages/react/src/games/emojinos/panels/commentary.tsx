import { rules } from '@games/emojinos';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { formatNumber, Instructions, useTranslate, type Translate } from '../../../kit/index.ts';
import { useAim, useSnapshot, useUiStore, useViewState } from '../controller.ts';
import { ForecastLine, storyOf } from '../forecast.tsx';
import { turnOf } from '../modes/titles.ts';
import { readHalt } from '../speech.ts';
import type { ViewState } from '../view-state.ts';

/** The line under the board once play has begun, which says why things happen, or else `children`. */
export function Commentary(props: ComponentProps<typeof Instructions>): ReactElement {
  const t = useTranslate();
  const view = useViewState();
  const { move } = useAim();
  const refusal = useUiStore((ui) => ui.refusal);
  const brush = useUiStore((ui) => ui.brush);
  const isPaused = useSnapshot((snapshot) => snapshot.matches('paused'));
  const { step, filled, position, config } = view;
  // A friend's puzzle has no lesson, and may be the first that the player sees.
  const isUntaught = config.mode === 'puzzle' && config.level === 0 && !view.placement;

  function content(): ReactNode {
    if (refusal) return <em>{t(refusal.text)}</em>;
    if (step) {
      return (
        <strong>
          <span>{`${storyOf(t, step)} `}</span>
          {step.points > 0 && <b>{`+${formatNumber(t, step.points)}`}</b>}
        </strong>
      );
    }
    if (isPaused) return t('Paused.');
    if (move) return <ForecastLine state={position} move={move} isUntaught={isUntaught} />;
    if (view.halt) return <em>{readHalt(t, view.halt)}</em>;
    if (brush) return t('Painting: any cell takes a tile, and no rule fires.');
    if (filled) return <em>{t('Order filled.')}</em>;
    if (view.phase === 'rest' && rules.status(position) !== 'playing') {
      return config.mode === 'sandbox'
        ? t('The board is full. Paint has an eraser.')
        : t('The game is over.');
    }
    return (
      props.children ??
      promptOf(t, view) ??
      (position.mode === 'duel' ? turnOf(t, view) : undefined)
    );
  }

  return <Instructions {...props}>{content()}</Instructions>;
}

function promptOf(t: Translate, { position, phase, viewer }: ViewState): string | undefined {
  const isEmpty = phase === 'rest' && position.tiles.length === 0;
  const isBotsTurn = position.turn !== viewer;
  return isEmpty && !isBotsTurn ? t('On an empty board, a tile goes anywhere.') : undefined;
}
