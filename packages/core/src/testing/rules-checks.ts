import { expect } from 'vitest';
import { InputError } from '../read.ts';
import { replay } from '../record.ts';
import type { Rules } from '../rules.ts';
import { playouts, sampleStates, throughJson, type Checks } from './playout.ts';

export const rulesChecks: Checks = {
  'the same seed and moves give the same game'(subject) {
    const games = playouts(subject);
    expect(playouts(subject)).toEqual(games);
    for (const { record, states } of games) {
      expect(replay(subject.rules, throughJson(record))).toEqual(states.at(-1));
    }
  },

  'config, moves, states and effects are plain JSON'(subject) {
    for (const game of playouts(subject)) {
      expect(throughJson(game)).toStrictEqual(game);
      for (const effect of game.effects) expect(effect.type).toBeTypeOf('string');
    }
  },

  'a state is never mutated'(subject) {
    const { rules } = subject;
    for (const frozen of sampleStates(subject)) {
      const state = throughJson(frozen);
      for (const move of rules.moves(state)) rules.play(state, move);
      rules.tick?.(state);
      rules.status(state);
      rules.score(state);
      (rules as Partial<Rules>).draw?.(state);
      expect(state).toEqual(frozen);
    }
  },

  'every listed move is legal, and reads back'(subject) {
    const { rules } = subject;
    for (const state of sampleStates(subject)) {
      for (const move of rules.moves(state)) {
        expect(rules.parseMove(throughJson(move))).toEqual(move);
        expect(rules.play(state, move), `${JSON.stringify(move)} is listed`).toBeDefined();
      }
    }
  },

  'a game in play has a move or a clock, and a finite score'(subject) {
    const { rules } = subject;
    for (const state of sampleStates(subject)) {
      expect(Number.isFinite(rules.score(state))).toBe(true);
      if (rules.status(state) === 'playing' && !rules.tick) {
        expect(rules.moves(state)).not.toHaveLength(0);
      }
    }
  },

  'a parsed config parses to itself'({ rules, config }) {
    expect(rules.parseConfig(throughJson(config))).toStrictEqual(config);
  },
};

/** For a game whose `config.board` reads what `rules.draw` writes. */
export const notationChecks: Checks = {
  'the notation reads back at rest'(subject) {
    const { rules, config } = subject;
    // A clocked game is at rest when it would take a move.
    const atRest = (state: unknown): boolean => !rules.tick || rules.moves(state).length > 0;
    for (const board of sampleStates(subject)
      .filter(atRest)
      .map((state) => rules.draw(state))) {
      const untidy = `\r\n${board.replaceAll(/^/gm, '\t  ').replaceAll('\n', ' \r\n')}\r\n\r\n`;
      for (const text of [board, untidy]) {
        const start = rules.start(rules.parseConfig({ ...(config as object), board: text }), '');
        expect(rules.draw(start)).toBe(board);
      }
    }
  },

  'junk boards throw InputError'({ rules }) {
    for (const board of [7, '?! ~']) {
      expect(() => rules.parseConfig({ board }), String(board)).toThrow(InputError);
    }
  },
};
