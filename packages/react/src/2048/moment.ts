import type { Effect } from '@games/2048';
import type { Context2048 } from './session.ts';

type EffectOf<Type> = Extract<Effect, { type: Type }>;

export function effectsOf<Type extends Effect['type']>(
  effects: readonly Effect[],
  type: Type,
): EffectOf<Type>[] {
  return effects.filter((effect): effect is EffectOf<Type> => effect.type === type);
}

export function pointsOf(effects: readonly Effect[]): number {
  return effectsOf(effects, 'merge').reduce((sum, { value }) => sum + value, 0);
}

/** The slide under way, if the tiles have not landed yet. */
export function slideOf({ effects, shown }: Context2048): EffectOf<'slide'> | undefined {
  const effect = effects[shown - 1];
  return effect?.type === 'slide' ? effect : undefined;
}

/** The effects of the latest move, once its tiles have landed. */
export function landingOf({ effects, shown }: Context2048): Effect[] | undefined {
  return shown > 0 && shown === effects.length ? effects : undefined;
}

/** The tiles to draw. During a slide each is still in the cell that it is leaving. */
export function cellsAt(context: Context2048): readonly number[] {
  const slide = slideOf(context);
  if (!slide) return context.state.cells;
  const cells = context.state.cells.map(() => 0);
  for (const { from, value } of slide.paths) cells[from] = value;
  return cells;
}

export function scoreAt({ state, effects, shown }: Context2048): number {
  return state.score - pointsOf(effects.slice(shown));
}

/** The tile to aim for: the goal, and after it the next doubling. */
export function targetAt(context: Context2048): number {
  const { continued, goal } = context.state;
  return continued ? Math.max(...cellsAt(context)) * 2 : goal;
}
