import fc from 'fast-check';
import { expect } from 'vitest';
import type { GameEvent } from '../machine/types.ts';
import { replay } from '../record.ts';
import { playouts, rig, throughJson, type Checks, type Rig, type Subject } from './playout.ts';

type Act = GameEvent | { type: 'wait'; ms: number } | { type: 'play'; choice: number };

const acts = fc.oneof(
  { weight: 6, arbitrary: fc.nat().map((choice): Act => ({ type: 'play', choice })) },
  { weight: 2, arbitrary: fc.nat(1500).map((ms): Act => ({ type: 'wait', ms })) },
  {
    weight: 6,
    arbitrary: fc.constantFrom<Act>(
      ...(['undo', 'redo', 'pause', 'resume', 'tick', 'branch'] as const).map((type) => ({ type })),
      { type: 'restart', seed: 'again' },
      { type: 'restart', config: 'junk' },
      { type: 'seek', moves: 0 },
      { type: 'seek', moves: 2 },
      { type: 'move', move: 'junk' },
      { type: 'load', record: 'junk' },
    ),
  },
);

function perform({ rules }: Subject, { actor, clock }: Rig<unknown, unknown>, act: Act): void {
  if (act.type === 'wait') {
    clock.increment(act.ms);
  } else if (act.type === 'play') {
    const moves = rules.moves(actor.getSnapshot().context.state);
    if (moves.length > 0) actor.send({ type: 'move', move: moves[act.choice % moves.length] });
  } else {
    actor.send(act);
  }
}

export const machineChecks: Checks = {
  'the machine ends where replay does'(subject) {
    const { rules, machine, config } = subject;
    for (const { record, states, effects } of playouts(subject)) {
      const { actor, where, settle } = rig(machine, { seed: record.seed, config });
      const emitted: unknown[] = [];
      actor.on('effects', (event) => emitted.push(...event.effects));
      let now = 0;
      const tickUntil = (tick: number): void => {
        for (; now < tick; now++) actor.send({ type: 'tick' });
      };
      for (const [tick, move] of record.moves) {
        tickUntil(tick);
        actor.send({ type: 'move', move });
        if (!rules.tick) settle();
      }
      tickUntil(record.ticks);

      const { context } = actor.getSnapshot();
      expect(context.record).toEqual(record);
      expect(context.state).toEqual(states.at(-1));
      expect(emitted).toEqual(effects);
      expect(throughJson(context)).toStrictEqual(context);
      expect(where() === 'game-over').toBe(rules.status(context.state) !== 'playing');
    }
  },

  'the machine resumes a record'(subject) {
    for (const { record, states } of playouts(subject)) {
      const { actor, where } = rig(subject.machine, { record: throughJson(record) });
      expect(actor.getSnapshot().context.state).toEqual(states.at(-1));
      expect(where() === 'game-over').toBe(subject.rules.status(states.at(-1)) !== 'playing');
    }
  },

  'seek shows each earlier moment, and then the present as it was'(subject) {
    for (const { record, states } of playouts(subject)) {
      const { actor } = rig(subject.machine, { record });
      const { length } = record.moves;
      for (const moves of [0, Math.floor(length / 3), Math.max(length - 1, 0), length]) {
        actor.send({ type: 'seek', moves });
        const { context } = actor.getSnapshot();
        expect(context.record.moves).toEqual(record.moves.slice(0, moves));
        expect(context.state).toEqual(replay(subject.rules, context.record));
      }
      expect(actor.getSnapshot().context).toMatchObject({
        record,
        state: states.at(-1),
        present: null,
      });
    }
  },

  'no order of events leaves the machine stuck'(subject) {
    const { rules, machine, config } = subject;
    const property = fc.property(fc.array(acts, { maxLength: 60, size: 'max' }), (script) => {
      const game = rig(machine, { seed: 'model', config });
      const { actor, where, settle } = game;
      for (const act of script) {
        perform(subject, game, act);
        expect(actor.getSnapshot().status).toBe('active');
        expect(['idle', 'animating', 'paused', 'game-over']).toContain(where());
      }

      actor.send({ type: 'resume' });
      settle();
      const { state, record } = actor.getSnapshot().context;
      expect(state).toEqual(replay(rules, record));
      expect(where()).toBe(rules.status(state) === 'playing' ? 'idle' : 'game-over');
      for (const move of rules.moves(state)) {
        expect(actor.getSnapshot().can({ type: 'move', move })).toBe(true);
      }

      actor.send({ type: 'restart', seed: 'last' });
      expect(actor.getSnapshot().context.state).toEqual(rules.start(config, 'last'));
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  },
};
