import { EMPTY } from '@games/emojinos/language';
import { useRef, type HTMLAttributes, type PointerEvent, type ReactElement } from 'react';
import { LazyBoundary, useGameUi, useLayoutEffect, useTranslate } from '../../kit/index.ts';
import { usePop } from './animations.ts';
import type { EmojinosPartProps } from './board.tsx';
import { cellAt, distance, DRAG_DISTANCE, type Point } from './board/pointer.ts';
import {
  aim,
  choicesOf,
  choose,
  heldIndex,
  place,
  useEmojinos,
  useSnapshot,
  useUiStore,
  useViewState,
} from './controller.ts';
import { PaletteTools, useModeParts } from './lazy.ts';
import { scrollWithin, useListedCount } from './lists.ts';
import { readOrder } from './text.ts';
import { nameOf, Tile } from './tile.tsx';

/** The tiles to choose from: a hand, or the sandbox's palette. */
export function Hand({ props }: EmojinosPartProps): ReactElement {
  const t = useTranslate();
  const view = useViewState();
  // Selected as JSON, so that an equal list causes no render.
  const listed = useUiStore((ui) => JSON.stringify(choicesOf(view, ui)));
  const choices = JSON.parse(listed) as (string | null)[];
  const held = useUiStore((ui) => heldIndex(view, ui));
  const rack = useRef<HTMLDivElement>(null);
  const listedCount = useListedCount(choices.length);
  const { config } = view;
  const parts = useModeParts(config.mode === 'puzzle');

  useLayoutEffect(() => scrollWithin(rack.current, '[aria-pressed="true"]'), [held, listedCount]);

  return (
    <div
      className="gh-emo-hand"
      data-palette={config.mode === 'sandbox' || undefined}
      data-order={view.position.orders?.[0] && ''}
    >
      <div ref={rack} className="gh-emo-rack" role="group" aria-label={t('Your tiles')}>
        {choices
          .slice(0, listedCount)
          .map((tile, index) =>
            tile === null ? (
              <span key={index} className="gh-emo-slot" />
            ) : (
              <HandTile key={index} index={index} tile={tile} isHeld={index === held} />
            ),
          )}
      </div>
      {config.mode === 'sandbox' && (
        <LazyBoundary isQuiet>
          <PaletteTools {...props} />
        </LazyBoundary>
      )}
      {config.mode === 'puzzle' && (
        <Counter name={t('Par')} count={parts?.levelOf(config, view.position).par} />
      )}
      <Order />
      {(config.mode === 'garden' || config.mode === 'duel') && <Bag />}
    </div>
  );
}

function HandTile(props: { index: number; tile: string; isHeld: boolean }): ReactElement {
  const t = useTranslate();
  const { index, tile, isHeld } = props;
  const isDragged = useUiStore((ui) => isHeld && ui.dragged !== undefined);
  return (
    <button
      ref={usePop<HTMLButtonElement>(tile)}
      type="button"
      className="gh-emo-slot"
      aria-label={tile === EMPTY ? t('eraser') : nameOf(t, tile)}
      aria-pressed={isHeld}
      data-carried={isDragged || undefined}
      {...useDrag(index, tile)}
    >
      <Tile tile={tile} />
    </button>
  );
}

/** The handlers that let one tile of the hand be chosen, and dragged to the board. */
function useDrag(index: number, tile: string): HTMLAttributes<HTMLButtonElement> {
  const controller = useEmojinos();
  const { surface, focusPlay } = useGameUi();
  const origin = useRef<Point>(undefined);

  function drag(event: PointerEvent): void {
    const area = event.currentTarget.closest<HTMLElement>('.gh-room');
    if (!origin.current || !area) return;
    if (!controller.store.getState().dragged && distance(origin.current, event) < DRAG_DISTANCE)
      return;
    const box = area.getBoundingClientRect();
    // The game may be inside a scaled parent.
    const scale = area.offsetWidth / box.width;
    const [left, top] = [(event.clientX - box.left) * scale, (event.clientY - box.top) * scale];
    controller.store.setState({ dragged: { tile, left, top } });
    aim(controller, cellAt(controller, surface.current, event));
  }

  function drop(event?: PointerEvent): void {
    origin.current = undefined;
    if (!controller.store.getState().dragged) return;
    const cell = event && cellAt(controller, surface.current, event);
    controller.store.setState({ dragged: undefined, cursor: undefined });
    if (cell) place(controller, cell);
    focusPlay();
  }

  return {
    onPointerDown(event) {
      if (event.button !== 0) return;
      origin.current = { clientX: event.clientX, clientY: event.clientY };
      if (event.isTrusted) event.currentTarget.setPointerCapture(event.pointerId);
      choose(controller, index);
    },
    onPointerMove: drag,
    onPointerUp: drop,
    onPointerCancel() {
      drop();
    },
    onLostPointerCapture() {
      drop();
    },
    onClick() {
      choose(controller, index);
      focusPlay();
    },
  };
}

/** The tile that is being dragged. It is drawn apart from the hand, which would clip it. */
export function DraggedTile(): ReactElement | undefined {
  const dragged = useUiStore((ui) => ui.dragged);
  return (
    dragged && (
      <div className="gh-emo-carried" style={{ translate: `${dragged.left}px ${dragged.top}px` }}>
        <Tile tile={dragged.tile} />
      </div>
    )
  );
}

/** A garden's open order, beside the bag that it pays into. */
function Order(): ReactElement | undefined {
  const t = useTranslate();
  const { orders } = useViewState().position;
  const order = orders?.[0];
  const card = usePop<HTMLParagraphElement>(`${orders?.length} ${order?.made}`);
  return (
    order && (
      <p
        ref={card}
        className="gh-emo-tally gh-emo-order"
        role="img"
        aria-label={readOrder(t, order)}
      >
        <span>{t('Make')}</span>
        <strong>
          <Tile tile={order.tile} />
          <i>{`${order.made}/${order.count}`}</i>
        </strong>
        <small>{t('+{count} [tile|tiles]', { count: order.draws })}</small>
      </p>
    )
  );
}

function Bag(): ReactElement {
  const t = useTranslate();
  const { position, phase } = useViewState();
  const earning = useSnapshot(({ context }) =>
    context.effects.find((effect) => effect.type === 'earn'),
  );
  return (
    <Counter name={t('Bag')} count={position.draws} gain={phase === 'rest' ? earning?.draws : 0} />
  );
}

function Counter({
  name,
  count,
  gain,
}: {
  name: string;
  count: number | undefined;
  gain?: number;
}): ReactElement {
  const badge = usePop<HTMLElement>(gain);
  return (
    <p className="gh-emo-tally">
      <span>{name}</span> <strong>{count}</strong> {gain ? <b ref={badge}>{`+${gain}`}</b> : null}
    </p>
  );
}
