import { levels } from '@games/emojinos';
import { EMPTY } from '@games/emojinos/language';
import { useRef, type ReactElement } from 'react';
import { LazyBoundary, useLayoutEffect, useTranslate } from '../../../kit/index.ts';
import { useDesk, useScene } from '../desk/game.ts';
import { choicesOf, heldIndex } from '../desk/holding.ts';
import { PaletteTools } from '../lazy-sheets.ts';
import { nameOf } from '../names.ts';
import { Tile } from '../tile.tsx';
import { usePop } from '../use-pop.ts';
import { scrollWithin } from './scroll.ts';
import { Bag, Tally } from './tally.tsx';
import { useCarry } from './use-carry.ts';

/** The tiles to choose from: a hand, or the sandbox's palette. */
export function Hand(): ReactElement {
  const t = useTranslate();
  const scene = useScene();
  // As a text, so that an equal list renders nothing.
  const listed = useDesk((desk) => JSON.stringify(choicesOf(scene, desk)));
  const choices = JSON.parse(listed) as (string | null)[];
  const held = useDesk((desk) => heldIndex(scene, desk));
  const rack = useRef<HTMLDivElement>(null);
  const { config } = scene;

  useLayoutEffect(() => {
    scrollWithin(rack.current, '[aria-pressed="true"]');
  }, [held]);

  return (
    <div className="gh-emo-hand">
      <div ref={rack} className="gh-emo-rack" role="group" aria-label={t('Your tiles')}>
        {choices.map((tile, index) =>
          tile === null ? (
            <span key={index} className="gh-emo-slot" />
          ) : (
            <Choice key={index} index={index} tile={tile} isHeld={index === held} />
          ),
        )}
      </div>
      {config.mode === 'sandbox' && (
        <LazyBoundary isQuiet>
          <PaletteTools />
        </LazyBoundary>
      )}
      {config.mode === 'puzzle' && (
        <Tally name={t('Par')} count={levels[config.level - 1]?.par ?? 0} />
      )}
      {(config.mode === 'garden' || config.mode === 'duel') && <Bag />}
    </div>
  );
}

function Choice(props: { index: number; tile: string; isHeld: boolean }): ReactElement {
  const t = useTranslate();
  const { index, tile, isHeld } = props;
  const isCarried = useDesk((desk) => isHeld && desk.carried !== undefined);
  return (
    <button
      ref={usePop<HTMLButtonElement>(tile)}
      type="button"
      className="gh-emo-slot"
      aria-label={tile === EMPTY ? t('eraser') : nameOf(t, tile)}
      aria-pressed={isHeld}
      data-carried={isCarried || undefined}
      {...useCarry(index, tile)}
    >
      <Tile tile={tile} />
    </button>
  );
}
