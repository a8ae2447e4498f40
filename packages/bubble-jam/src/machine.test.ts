import { rig } from '@games/core/testing';
import { expect, test } from 'vitest';
import { bot } from './bot/index.ts';
import { machine } from './index.ts';

function play(board) {
  const game = rig(machine, { config: { board, ammo: 'R' } });
  const { actor } = game;
  const seen = [];
  actor.subscribe(({ value }) => {
    const name = value.animating ?? value;
    if (name !== seen.at(-1)) seen.push(name);
  });
  actor.send({ type: 'move', move: bot(actor.getSnapshot().context.state) });
  return { ...game, seen, context: () => actor.getSnapshot().context };
}

test('a reaction passes through the states that the player sees', () => {
  const { settle, seen } = play('Y G G R R G');
  settle();
  expect(seen).toEqual(['flying', 'inserting', 'popping', 'closing', 'popping', 'idle']);
});

test('the player can fire and swap while a shot is at work', () => {
  const { actor, context } = play('G R');
  for (const move of [{ shoot: 0 }, 'swap']) actor.send({ type: 'move', move });
  expect(context().record.moves).toHaveLength(3);
});

test('a pause holds a shot in the air, and takes no tick or move', () => {
  const { actor, context, seen } = play('G R');
  actor.send({ type: 'pause' });
  const { record } = context();
  for (const event of [{ type: 'tick' }, { type: 'move', move: 'swap' }]) actor.send(event);
  expect(context().record).toBe(record);
  actor.send({ type: 'resume' });
  expect(seen).toEqual(['flying', 'paused', 'flying']);
});

test('clearing the track ends the game, and every effect is emitted', () => {
  const { actor, settle, where } = play('G G R R G G');
  const types = [];
  actor.on('effects', ({ effects }) => types.push(...effects.map(({ type }) => type)));
  settle();
  expect([where(), types.join(' ')]).toEqual(['game-over', 'strike pop hit pop clear']);
});
