import { rules } from '@games/emojinos';
import type { ReactElement } from 'react';
import { formatNumber, Instructions, useTranslate, type Translate } from '../../../kit/index.ts';
import { useAim, useUiStore, useViewState } from '../controller.ts';
import { useLazyParts } from '../lazy.ts';
import { readHalt, storyOf } from '../text.ts';
import type { ViewState } from '../view-state.ts';

/** The line under the board, which says why things happen. */
export function Caption(): ReactElement {
  const t = useTranslate();
  const view = useViewState();
  const { move } = useAim();
  const isDuel = view.config.mode === 'duel';
  const parts = useLazyParts(move !== undefined || isDuel);
  const refusal = useUiStore((ui) => ui.refusal);
  const brush = useUiStore((ui) => ui.brush);
  const { step, filled, placement, position } = view;

  function content(): ReactElement | string | undefined {
    if (refusal) return <em>{t(refusal.text)}</em>;
    if (step) {
      return (
        <strong>
          <span>{`${storyOf(t, step)} `}</span>
          {step.points > 0 && <b>{`+${formatNumber(t, step.points)}`}</b>}
        </strong>
      );
    }
    if (move && parts) return <parts.ForecastLine state={position} move={move} />;
    if (view.halt) return <em>{readHalt(t, view.halt)}</em>;
    if (brush) return t('Painting: any cell takes a tile, and no rule fires.');
    if (filled) return <em>{t('Order filled.')}</em>;
    return promptOf(t, view) ?? (isDuel ? parts?.turnOf(t, view) : undefined);
  }

  const isGarden = position.mode === 'garden';
  const marks = t('A ring sets up a chain. More sparks, more steps.');
  return (
    <Instructions
      touch={
        isGarden && placement
          ? marks
          : t('Tap beside a tile to try yours there. Tap again to place it.')
      }
      keys={isGarden ? marks : t('Place a tile beside another. A spark shows where a rule fires.')}
    >
      {content()}
    </Instructions>
  );
}

function promptOf(
  t: Translate,
  { config, position, phase, viewer }: ViewState,
): string | undefined {
  // A puzzle's goal and rules say all there is to say.
  if (config.mode === 'puzzle') return '\u00a0';
  if (phase === 'rest' && rules.status(position) !== 'playing') {
    return config.mode === 'sandbox'
      ? t('The board is full. Paint has an eraser.')
      : t('The game is over.');
  }
  const isEmpty = phase === 'rest' && position.tiles.length === 0;
  const isBotsTurn = position.turn !== viewer;
  return isEmpty && !isBotsTurn ? t('On an empty board, a tile goes anywhere.') : undefined;
}
