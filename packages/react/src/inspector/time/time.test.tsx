import { rules as rules2048 } from '@games/2048';
import { rules as jam } from '@games/bubble-jam';
import { bot } from '@games/bubble-jam/bot';
import { describe, expect, test } from 'vitest';
import { Game2048 } from '../../games/2048/index.ts';
import { BubbleJam } from '../../games/bubble-jam/index.ts';
import { Dig } from '../../games/dig/index.ts';
import { Emojinos } from '../../games/emojinos/index.ts';
import { wait } from '../../testing/mount.fixture.tsx';
import { inspect } from '../inspector.fixture.tsx';

const PAIR = { config: { board: '2 2 . .\n. . . .\n. . . .\n. . . .' }, seed: 'a' };
const DROP = { config: { board: 'r G\nR B\nR G\nR B\nR G\nB Y\nG B' } };
const REACTION = { config: { board: 'B G G R R G G', ammo: 'R' }, seed: 'a' };
const SHOT = bot(jam.start(jam.parseConfig(REACTION.config), 'a'));
const CHAIN = { config: { mode: 'sandbox', board: '🌱', rules: '🌱 💧 -> 🌿 💧\n🌿 💧 -> 🌳 .' } };

function slid(props = { seed: 'a' }) {
  const game = inspect(Game2048, props);
  const positions = [game.position()];
  for (let turn = 0; game.moves() < 8; turn++) {
    game.play(['left', 'down', 'right', 'down'][turn % 4]);
    wait(300);
    positions[game.moves()] = game.position();
  }
  return { game, positions };
}

describe('stepping', () => {
  test('a frozen 2048 goes on one transition at a time', async () => {
    const game = inspect(Game2048, PAIR);
    game.press('Freeze');
    game.play('left');
    wait(5000);
    const route = [game.where()];
    for (let count = 0; count < 2; count++) {
      await game.step('transition');
      route.push(game.where());
    }
    expect(route).toEqual(['animating.sliding', 'animating.merging', 'idle']);
  });

  test('a tick of a game with no ticks is a sixtieth of a second', async () => {
    const game = inspect(Game2048, PAIR);
    game.play('left');
    await game.step('tick', 5);
    expect(game.where()).toBe('animating.sliding');
    await game.step('tick', 2);
    expect(game.where()).toBe('animating.merging');
  });

  test.each([Game2048, Dig, BubbleJam, Emojinos])(
    '%# at rest, each step of a move plays one',
    async (Game) => {
      const game = inspect(Game, { seed: 'a' });
      await game.step('move', 3);
      expect([game.moves(), game.where(), game.context().record.assisted]).toEqual([
        3,
        'idle',
        true,
      ]);
    },
  );

  test('in a duel, a move ends before the bot’s begins', async () => {
    const game = inspect(Emojinos, { seed: 'a', config: { mode: 'duel', opponent: 'bot' } });
    await game.step('move');
    expect([game.moves(), game.where()]).toEqual([1, 'animating.thinking']);
    await game.step('move');
    expect([game.moves(), game.where()]).toEqual([2, 'idle']);
  });

  test('Dig is stepped by single ticks, and runs on from there', async () => {
    const game = inspect(Dig, DROP);
    game.play('dig');
    await game.step('transition');
    const { ticks } = game.context().record;
    await game.step('tick', 3);
    wait(1000);
    expect([game.where(), game.context().record.ticks]).toEqual(['animating.falling', ticks + 3]);
    game.press('Run');
    wait(1000);
    expect(game.where()).toBe('idle');
  });

  test('slow motion takes ten times as long', () => {
    const game = inspect(Game2048, PAIR);
    game.set('Speed', 0);
    game.play('left');
    wait(990);
    expect(game.where()).toBe('animating.sliding');
    wait(20);
    expect(game.where()).toBe('animating.merging');
  });
});

describe('a breakpoint', () => {
  test('stops an Emojinos chain between two rules', () => {
    const game = inspect(Emojinos, CHAIN);
    game.breakOn('animating.resting');
    game.play({ tile: '💧', x: 1, y: 0 });
    wait(10_000);
    expect([game.where(), game.position()]).toEqual(['animating.resting', '🌿 💧']);
    expect(game.panel().getByText('Breakpoint on animating.resting')).toBeTruthy();

    game.breakOn('animating.resting');
    game.press('Run');
    wait(10_000);
    expect([game.where(), game.position()]).toEqual(['idle', '🌳']);
  });

  test('stops on the very tick, at any speed', () => {
    const ticks = [3, 5].map((speed) => {
      const game = inspect(BubbleJam, REACTION);
      game.set('Speed', speed);
      game.breakOn('animating.closing');
      game.play(SHOT);
      wait(3000);
      const stop = [game.where(), game.context().record.ticks];
      game.unmount();
      return stop;
    });
    expect(ticks[0][0]).toBe('animating.closing');
    expect(ticks[1]).toEqual(ticks[0]);
  });

  test('ends a step early, and sees a state that is only passed through', async () => {
    const game = inspect(Dig, DROP);
    game.play('dig');
    game.breakOn('idle');
    await game.step('move');
    expect(game.where()).toBe('animating.falling');
  });
});

describe.each([
  {
    name: 'a turn game',
    Game: Game2048,
    watch: [rules2048, (state) => rules2048.moves(state)[0]],
    // At 1× a move takes 440 ms.
    progress: (game) => game.moves() * 440,
  },
  {
    name: 'a clocked game',
    Game: BubbleJam,
    watch: [jam, bot],
    progress: (game) => (game.context().record.ticks * 1000) / 60,
  },
])('with the bot playing $name at 8×', ({ Game, watch, progress }) => {
  async function watched(isOpen) {
    const game = inspect(Game, { seed: 'a', isOpen });
    await game.watch(...watch);
    wait(200);
    return game;
  }
  function speedOf(game) {
    const before = progress(game);
    wait(500);
    return (progress(game) - before) / 500;
  }
  const expectWatchSpeed = (game) => expect(Math.abs(speedOf(game) - 8)).toBeLessThan(1.5);

  test('opening and closing the inspector keeps that speed', async () => {
    const game = await watched(false);
    expectWatchSpeed(game);
    game.open();
    expectWatchSpeed(game);
    game.close();
    expectWatchSpeed(game);
  });

  test('the log catches up at intervals, and not at each event', async () => {
    const game = await watched(true);
    const logs = new Set();
    for (let count = 0; count < 25; count++) {
      wait(20);
      logs.add(game.log().join());
    }
    expect(logs.size).toBeGreaterThan(1);
    expect(logs.size).toBeLessThanOrEqual(6);
  });

  test('Freeze stops the bot, and Run goes on at that speed', async () => {
    const game = await watched(true);
    game.press('Freeze');
    expect(speedOf(game)).toBe(0);
    game.press('Run');
    expectWatchSpeed(game);
  });

  test('taking over leaves the game frozen, and Run goes on at 1×', async () => {
    const game = await watched(true);
    game.press('Freeze');
    game.click('Take over');
    const { clock } = game.actor();
    const frozenAt = clock.now();
    expect([speedOf(game), clock.now()]).toEqual([0, frozenAt]);
    game.press('Run');
    wait(500);
    expect(clock.now() - frozenAt).toBeCloseTo(500);
  });
});

test('a change of mode keeps the freeze, the speed and the breakpoints', () => {
  const game = inspect(Game2048, PAIR);
  game.set('Speed', 0);
  game.breakOn('animating.merging');
  game.press('Freeze');
  game.update({ ...PAIR, config: { board: '4 4 .\n. . .\n. . .' } });
  game.play('left');
  wait(5000);
  game.press('Run');
  wait(990);
  expect(game.where()).toBe('animating.sliding');
  wait(5000);
  expect(game.where()).toBe('animating.merging');
});

describe('time travel', () => {
  test('is seen by the game’s own inspect observer', () => {
    const seen = [];
    const { game } = slid({ seed: 'a', inspect: (event) => seen.push(event) });
    seen.length = 0;
    game.set('Timeline', 2);
    game.press('Play on from here');
    const events = seen.filter(({ type }) => type === '@xstate.event');
    expect(events.map(({ event }) => event.type)).toEqual(['seek', 'branch']);
  });

  test('shows each earlier board, and returns to a game that is as it was', () => {
    const { game, positions } = slid();
    const { record } = game.context();
    for (const count of [3, 0, 7]) {
      game.set('Timeline', count);
      expect([game.moves(), game.position()]).toEqual([count, positions[count]]);
    }
    game.press('Return');
    expect(game.context().record).toBe(record);
    game.play('up');
    wait(300);
    expect([game.where(), game.context().record.assisted]).toEqual(['idle', undefined]);
  });

  test('never reaches the save', () => {
    const { game } = slid({ seed: 'a', storageKey: 'test' });
    game.set('Timeline', 2);
    wait(5000);
    dispatchEvent(new Event('pagehide'));
    game.unmount();
    expect(inspect(Game2048, { seed: 'a', storageKey: 'test' }).moves()).toBe(8);
  });

  test('plays on by the button, which is saved, and can be undone', () => {
    const { game } = slid({ seed: 'a', storageKey: 'test' });
    game.set('Timeline', 2);
    game.press('Play on from here');
    game.unmount();
    const again = inspect(Game2048, { seed: 'a', storageKey: 'test' });
    expect([again.moves(), again.context().record.assisted]).toEqual([2, true]);
    again.click('Undo');
    expect(again.moves()).toBe(8);
  });

  test('plays on by a move, even the one that was made before', () => {
    const { game } = slid();
    const [, move] = game.context().record.moves[2];
    game.set('Timeline', 2);
    game.play(move);
    wait(300);
    expect([game.moves(), game.where(), game.context().present]).toEqual([3, 'idle', null]);
  });

  test.each([
    [Dig, ['dig', 'dig', 'dig']],
    [BubbleJam, [{ shoot: 2700 }, 'swap', { shoot: 900 }]],
  ])('%# steps through a clocked record as it was played', async (Game, moves) => {
    const game = inspect(Game, { seed: 'a' });
    for (const move of moves) {
      game.play(move);
      wait(Game === Dig ? 1500 : 200);
    }
    const { record, state } = game.context();
    game.set('Timeline', 0);
    wait(1000);
    await game.step('move', 2);
    expect(game.context().record.moves).toEqual(record.moves.slice(0, 2));
    await game.stepWhile('tick', () => game.context().present);
    expect(game.context().state).toEqual(state);
  });

  test('however often it was played on, Return leads back to the whole game', () => {
    const { game } = slid();
    const { record } = game.context();
    for (const count of [5, 2]) {
      game.set('Timeline', count);
      for (const move of ['up', 'right', 'down']) game.play(move);
    }
    for (let count = 0; count < 2; count++) game.press(/^Return to move/);
    expect(game.context().record).toEqual(record);
    game.click('Undo');
    expect(game.context().record.assisted).toBe(true);
  });

  test('a paused race shows the time of each moment, and comes back paused', () => {
    const game = inspect(Dig, { seed: 'a' });
    for (const ms of [1160, 1490, 400]) {
      game.play('dig');
      wait(ms);
    }
    game.send({ type: 'pause' });
    game.set('Timeline', 1);
    expect(Number(game.figure('Time'))).toBeCloseTo(game.context().record.ticks / 60, 1);
    game.press('Return');
    expect([game.moves(), game.state()]).toEqual([3, 'paused']);
  });

  test('closing the inspector returns a clocked game to the present, paused', () => {
    const game = inspect(Dig, { seed: 'a' });
    for (let count = 0; count < 2; count++) {
      game.play('dig');
      wait(1500);
    }
    game.set('Timeline', 0);
    game.close();
    expect([game.moves(), game.state()]).toEqual([2, 'paused']);
    const { ticks } = game.context().record;
    game.send({ type: 'resume' });
    wait(1010);
    expect(game.context().record.ticks).toBeGreaterThanOrEqual(ticks + 60);
  });
});

describe('the best score', () => {
  const interventions = {
    stepped: (game) => game.step('tick'),
    slowed: (game) => game.set('Speed', 2),
    'sent an event': (game) => game.sendJson('{"type": "move", "move": "dig"}'),
    watched: () => undefined,
  };

  test.each(Object.keys(interventions))('of a race that was %s', async (how) => {
    const game = inspect(Dig, { seed: 'a', storageKey: 'test' });
    game.play('dig');
    await interventions[how](game);
    game.close();
    game.send({ type: 'resume' });
    while (game.state() !== 'game-over') {
      game.play('dig');
      wait(200);
    }
    expect(game.figure('Best') === '–').toBe(how !== 'watched');
    const [ghost] = JSON.parse(localStorage['test:dig:runs']).runs;
    expect(ghost.assisted ?? false).toBe(how !== 'watched');
  });

  test('is not raised by a slowed game of 2048', () => {
    const game = inspect(Game2048, { seed: 'a' });
    game.set('Speed', 2);
    for (const move of ['left', 'down', 'right', 'down', 'left', 'up']) {
      game.play(move);
      wait(600);
    }
    expect([game.figure('Score') === '0', game.figure('Best')]).toEqual([false, '0']);
  });
});
