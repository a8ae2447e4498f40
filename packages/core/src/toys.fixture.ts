// Two tiny games that exercise the shared parts: one of turns with a timeline, one with a clock.
import {
  clockedControls,
  mismatch,
  paused,
  readChoice,
  readObject,
  readText,
  refusal,
  setupGame,
  turnControls,
} from './kit.ts';

function parseConfig(input) {
  const { board = '0' } = readObject('config', input, ['board']);
  const text = readText('config.board', board).trim();
  if (!/^\d{1,5}$/.test(text)) throw mismatch('config.board', 'a height', board);
  return { board: text };
}

const ladder = (top) => ({
  version: 1,
  parseConfig,
  status: ({ height }) => (height >= top ? 'won' : 'playing'),
  score: ({ height }) => height,
  ranking: () => undefined,
  draw: ({ height }) => String(height),
});

/** Climb one rung or two, to the thousandth. Each rung is an effect. */
export const climbRules = {
  ...ladder(1000),
  id: 'climb',
  parseMove: (input) => readChoice('move', input, ['one', 'two']),
  start: ({ board }) => ({ height: Number(board) }),
  moves: ({ height }) => (height < 1000 ? ['one', 'two'] : []),
  play({ height }, move) {
    if (height >= 1000) return undefined;
    const effects = move === 'one' ? [{ type: 'rung' }] : [{ type: 'rung' }, { type: 'rung' }];
    return { state: { height: height + effects.length }, effects };
  },
};

const climb = setupGame(climbRules);
export const climbMachine = climb.parts.createMachine({
  context: climb.context,
  initial: 'idle',
  always: refusal,
  on: turnControls,
  states: {
    idle: {
      always: [
        { guard: 'hasEffectsToShow', target: 'animating' },
        { guard: 'isOver', target: 'game-over' },
      ],
      on: { move: { guard: 'isLegal', actions: 'play' } },
    },
    animating: { entry: 'showNextEffect', after: { 100: 'idle' }, on: { pause: 'paused' } },
    paused,
    'game-over': {},
  },
});

/** A hop takes three ticks, and twenty hops win. */
export const hopRules = {
  ...ladder(20),
  id: 'hop',
  parseMove: (input) => readChoice('move', input, ['hop']),
  start: ({ board }) => ({ height: Number(board), air: 0 }),
  moves: ({ height, air }) => (air === 0 && height < 20 ? ['hop'] : []),
  play: ({ height, air }) =>
    air === 0 && height < 20
      ? { state: { height, air: 3 }, effects: [{ type: 'hop' }] }
      : undefined,
  tick: ({ height, air }) => ({
    state: { height: air === 1 ? height + 1 : height, air: Math.max(air - 1, 0) },
    effects: [],
  }),
};

const hop = setupGame(hopRules);
const running = { tick: { actions: 'tick' }, pause: 'paused' };
export const hopMachine = hop.parts.createMachine({
  context: hop.context,
  initial: 'idle',
  always: refusal,
  on: clockedControls,
  states: {
    idle: {
      always: [
        { guard: 'isOver', target: 'game-over' },
        { guard: ({ context }) => context.state.air > 0, target: 'animating' },
      ],
      on: { ...running, move: { guard: 'isLegal', actions: 'play' } },
    },
    animating: {
      always: { guard: ({ context }) => context.state.air === 0, target: 'idle' },
      on: running,
    },
    paused,
    'game-over': {},
  },
});

/** The climb again, after a change to its rules: since version 2, `two` climbs three rungs. */
export const climb2Rules = {
  ...climbRules,
  version: 2,
  start: ({ board }, _seed, version = 2) => ({ height: Number(board), version }),
  play(state, move) {
    if (state.height >= 1000) return undefined;
    const rungs = move === 'one' ? 1 : state.version === 1 ? 2 : 3;
    const effects = Array.from({ length: rungs }, () => ({ type: 'rung' }));
    return { state: { ...state, height: state.height + rungs }, effects };
  },
};

const climb2 = setupGame(climb2Rules);
export const climb2Machine = climb2.parts.createMachine({
  ...climbMachine.config,
  context: climb2.context,
});
