// The game's phrases. Each `read…` function returns text for a screen reader.
import type { Rule, State } from '@games/emojinos';
import {
  combineCleanups,
  formatList,
  listenTo,
  MEDAL_NAMES,
  REPLACED_PHRASES,
  type Speech,
  type Translate,
} from '../../kit/index.ts';
import type { EmojinosController } from './controller.ts';
import { withLazyParts } from './lazy.ts';
import { nameOf } from './tile.tsx';
import { onRefusal } from './ui-store.ts';
import { medalOf, nextMedalOf, viewOf, type ViewState } from './view-state.ts';

export const listNames = (t: Translate, tiles: readonly string[]): string =>
  formatList(
    t,
    tiles.map((tile) => nameOf(t, tile)),
  );

export function readRule(t: Translate, { direction, pattern, result, points }: Rule): string {
  const sides = { pattern: listNames(t, pattern), result: listNames(t, result), count: points };
  const text =
    points > 0
      ? t('{pattern} becomes {result}, for {count} [point|points]', sides)
      : t('{pattern} becomes {result}', sides);
  return direction ? `${t(direction)}: ${text}` : text;
}

export const readOrder = (t: Translate, order: NonNullable<State['orders']>[number]): string =>
  t('Order: make {count} {tile}, for {draws} more tiles. {made} made.', {
    ...order,
    tile: nameOf(t, order.tile),
  });

/** The medal to play for, or the highest once it is reached. */
export function readNextMedal(t: Translate, view: ViewState): string {
  const medal = nextMedalOf(view) ?? medalOf(view);
  if (!medal) return '';
  return t('{medal} at {score}', { medal: t(MEDAL_NAMES[medal.kind]), score: medal.score });
}

/** Announces each step as it is shown, and then the move's result. */
export function narrate(
  { controller }: { controller: EmojinosController },
  { say, t }: Speech,
): () => void {
  const { actor, store } = controller;
  return combineCleanups(
    listenTo(actor, {
      // `syncUiStore` subscribes first, from a child component, so the store is up to date here.
      replaced({ cause }) {
        // Each keystroke in the editor starts a game.
        if (cause === 'start' && store.getState().isEditing) return;
        withLazyParts(({ readGame }) => {
          say(`${t(REPLACED_PHRASES[cause])} ${readGame(t, controller)}`);
        });
      },
      // The phases of a chain emit no event.
      snapshot(snapshot, last) {
        const [view, before] = [viewOf(snapshot), viewOf(last)];
        if (view.phase === before.phase && view.step === before.step) return;
        withLazyParts(({ readPhase }) => {
          const text = readPhase(t, view, before, snapshot.context.effects);
          if (text) say(text);
        });
      },
    }),
    onRefusal(store, (text) => {
      say(t(text));
    }),
  );
}
