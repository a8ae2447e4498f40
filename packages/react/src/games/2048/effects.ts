import type { Effect } from '@games/2048';

type EffectOf<Type> = Extract<Effect, { type: Type }>;
export type Path = EffectOf<'slide'>['paths'][number];

export function effectsOf<Type extends Effect['type']>(
  effects: readonly Effect[],
  type: Type,
): EffectOf<Type>[] {
  return effects.filter((effect): effect is EffectOf<Type> => effect.type === type);
}

export function pointsOf(effects: readonly Effect[]): number {
  return effectsOf(effects, 'merge').reduce((sum, { value }) => sum + value, 0);
}

export function pathsOf(effects: readonly Effect[]): Path[] {
  return effectsOf(effects, 'slide').flatMap((slide) => slide.paths);
}

export function mergingPaths(effects: readonly Effect[]): Path[] {
  const merges = effectsOf(effects, 'merge');
  return pathsOf(effects).filter(({ to }) => merges.some(({ cell }) => cell === to));
}
