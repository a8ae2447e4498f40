import { isMachineSnapshot, type ActorRefLike, type AnyActorRef } from 'xstate';
import type { InspectedGame } from '../inspected-game.ts';

/** The root actors beside a game's: its session's, and those that the host adds. */
export const rootsBeside = (game: InspectedGame, more: readonly ActorRefLike[]): AnyActorRef[] =>
  [...(game.session ? [game.session.sessionActor] : []), ...more] as AnyActorRef[];

export function childrenOf(actor: AnyActorRef): AnyActorRef[] {
  const snapshot: unknown = actor.getSnapshot();
  return isMachineSnapshot(snapshot)
    ? Object.values(snapshot.children as Record<string, AnyActorRef>)
    : [];
}

/** An actor and all below it, each before its own children. */
export const treeOf = (actor: AnyActorRef): AnyActorRef[] => [
  actor,
  ...childrenOf(actor).flatMap(treeOf),
];

export const isMachineActor = (actor: AnyActorRef): boolean =>
  isMachineSnapshot(actor.getSnapshot());

/** An actor that is invoked without an id gets one such as `0.outbox.storing`, so `src` comes first. */
export const nameOf = ({ src, id }: AnyActorRef): string => (typeof src === 'string' ? src : id);

/** Names an actor's place in its tree, so an actor that is invoked again has the same key. */
export const keyOf = (actor: AnyActorRef): string =>
  actor._parent ? `${keyOf(actor._parent)}/${nameOf(actor)}` : actor.sessionId;

export const rootOf = (actor: AnyActorRef): AnyActorRef =>
  actor._parent ? rootOf(actor._parent) : actor;
