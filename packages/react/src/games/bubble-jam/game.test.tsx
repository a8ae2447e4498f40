import { cannonOf, rules } from '@games/bubble-jam';
import { bot } from '@games/bubble-jam/bot';
import { fireEvent } from '@testing-library/react';
import { Profiler } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { loaded, mountGame, wait } from '../../testing/mount.fixture.tsx';
import { BubbleJam } from './index.ts';

const ONE_SHOT = { board: 'G G R R G G', ammo: 'R' };
const LEVEL = { width: 960, height: 720 };
const UPRIGHT = { width: 360, height: 480 };

function mount(props = {}, Game = BubbleJam, size = LEVEL) {
  let actor;
  const game = mountGame(Game, { onActor: (running) => (actor = running), ...props });
  const field = () => game.getByRole('img', { name: /^Field/ });
  vi.spyOn(Element.prototype, 'getBoundingClientRect').mockReturnValue({ x: 0, y: 0, ...size });
  const at = (x, y) => ({
    clientX: size.width / 2 + x,
    clientY: size.height / 2 + y,
    isPrimary: true,
    pointerId: 1,
  });
  const down = (code, more) => game.key({ code, key: code === 'Space' ? ' ' : code, ...more });
  const up = (code) => fireEvent.keyUp(document.activeElement, { code });

  function click(x, y, button = 0) {
    fireEvent.pointerDown(field(), { ...at(x, y), pointerType: 'mouse' });
    fireEvent.mouseDown(field(), { button });
  }
  return {
    ...game,
    down,
    up,
    mouse: click,
    tap: (...codes) => codes.forEach((code) => (down(code), up(code))),
    touch: (type, x, y) =>
      fireEvent[`pointer${type}`](field(), { ...at(x, y), pointerType: 'touch' }),
    shootAt: ({ shoot }) =>
      click(Math.cos((shoot * Math.PI) / 1800), Math.sin((shoot * Math.PI) / 1800)),
    position: () => actor.getSnapshot().context.state,
    record: () => actor.getSnapshot().context.record,
    played: () => actor.getSnapshot().context.record.moves.map(([, move]) => move.shoot ?? move),
  };
}

const bestShot = (config) => bot(rules.start(rules.parseConfig(config), ''));

/** A saved game of level 1 that the bot has nearly cleared. */
function nearlyCleared(more = {}, version = rules.version) {
  const config = { mode: 'adventure', level: 1, ...more };
  const moves = [];
  let state = rules.start(config, 'a', version);
  while (state.status === 'playing') {
    const move = bot(state);
    if (move) moves.push([state.time, move]);
    state = rules.tick(move ? rules.play(state, move).state : state).state;
  }
  return { format: 1, game: rules.id, version, config, seed: 'a', moves, ticks: state.time - 2 };
}

describe('the clock', () => {
  test.each([
    ['the start button', (game) => game.click('Start')],
    ['Enter', (game) => game.tap('Enter')],
    ['a first shot', (game) => game.tap('Space')],
  ])('waits for %s', (_, begin) => {
    const game = mount();
    game.tap('KeyA');
    wait(1000);
    expect(game.record().ticks).toBe(0);
    begin(game);
    wait(1010);
    expect(game.record().ticks).toBeGreaterThanOrEqual(60);
    expect(game.queryByRole('button', { name: 'Start' })).toBeNull();
  });

  test('renders nothing as it ticks', () => {
    const onRender = vi.fn();
    const game = mount({}, (props) => (
      <Profiler id="game" onRender={onRender}>
        <BubbleJam {...props} />
      </Profiler>
    ));
    game.click('Start');
    wait(100);
    onRender.mockClear();
    for (let second = 0; second < 5; second++) wait(1000);
    expect(game.record().ticks).toBeGreaterThan(300);
    expect(onRender).not.toHaveBeenCalled();
  });

  test('is stopped in a game that is opened again', () => {
    const first = mount({ storageKey: 'test' });
    first.tap('Space');
    wait(2000);
    const record = first.record();
    first.unmount();
    const game = mount({ storageKey: 'test' });
    wait(1000);
    expect([game.state(), game.record()]).toEqual(['paused', record]);
  });
});

describe('the controls', () => {
  test('of a mouse fire with a click, and swap with a right click', () => {
    const game = mount();
    game.mouse(100, 100);
    game.mouse(0, 100, 2);
    expect(game.played()).toEqual([450, 'swap']);
  });

  test('of a finger fire where it lifts, on a field that is turned', () => {
    const game = mount({}, BubbleJam, UPRIGHT);
    game.touch('Down', 100, 0);
    game.touch('Move', 0, 100);
    expect(game.moves()).toBe(0);
    game.touch('Up', 0, 100);
    expect(game.played()).toEqual([0]);
  });

  test('of a finger swap with a tap on the cannon, and hold fire when dragged back to it', () => {
    const game = mount();
    for (const type of ['Down', 'Up']) game.touch(type, 10, 10);
    game.touch('Down', 200, 0);
    game.touch('Up', 10, 0);
    expect(game.played()).toEqual(['swap']);
  });

  test('of a keyboard nudge with a tap, and turn faster while held', () => {
    const game = mount();
    game.tap('Space', 'ArrowRight', 'Space', 'KeyS');
    game.down('KeyA');
    wait(1000);
    game.up('KeyA');
    game.down('Space');
    game.down('Space', { repeat: true });
    expect(game.played()).toEqual([2700, 2710, 'swap', 629]);
  });

  test('do nothing in a pause', () => {
    const game = mount();
    game.tap('Space', 'p', 'KeyD', 'KeyW', 'p', 'KeyW');
    expect(game.played()).toEqual([2700, 2700]);
  });
});

test('one good shot shows a banner, is announced and wins', async () => {
  const game = mount({ config: ONE_SHOT });
  game.tap('b');
  expect(game.said()).toContain('6 bubbles, from the front: 2 green, 2 red, 2 green.');
  game.shootAt(bestShot(ONE_SHOT));
  wait(600);
  expect(game.said()).toContain('3 popped for 30. Loaded green');
  wait(500);
  expect(game.getByText('All clear +250').ariaHidden).toBe('true');
  await loaded();
  expect(game.queryByRole('dialog')).toBeNull();
  wait(1000);
  expect(game.getByRole('dialog', { name: 'Track clear' }).textContent).toContain('380');
});

test('escapes cost lives, and the last one ends the game', async () => {
  const game = mount({ config: { mode: 'adventure', level: 28, board: 'R G B Y '.repeat(20) } });
  game.click('Start');
  while (!game.said().includes('escaped')) wait(500);
  expect(game.getByRole('img', { name: '2 of 3 lives' }).dataset.urgent).toBe('true');
  while (game.state() !== 'game-over') wait(500);
  expect(game.said()).toContain('The jar is full');
});

test('a wave is shown and announced, and version 1 has none', () => {
  const record = { format: 1, game: rules.id, config: {}, seed: 'a', moves: [], ticks: 1490 };
  const shown = [1, 2].map((version) => {
    const game = mount({ record: { ...record, version } });
    game.click('Resume');
    wait(300);
    const seen = [game.queryAllByText('Wave 1').length, game.said().includes('Wave 1.')];
    game.unmount();
    return seen;
  });
  expect(shown).toEqual([
    [0, false],
    [2, true],
  ]);
});

describe('the best score', () => {
  function scoreSome() {
    let actor;
    const game = mount({ seed: 'a', onActor: (running) => (actor = running) });
    const state = () => actor.getSnapshot().context.state;
    game.click('Start');
    while (state().score === 0) {
      const move = bot(state());
      if (move === 'swap') game.mouse(0, 0, 2);
      else if (move) game.shootAt(move);
      wait(100);
    }
    return game;
  }

  test('is not a peak that escapes took away again', () => {
    const game = scoreSome();
    game.click('Pause');
    game.click('Resume');
    const peak = Number(game.figure('Score'));
    while (game.state() !== 'game-over') wait(2000);
    expect(Number(game.figure('Score'))).toBeLessThan(peak);
    expect(game.figure('Best')).toBe(game.figure('Score'));
  });

  test('counts a game that is left for a new one', () => {
    const game = scoreSome();
    const score = game.figure('Score');
    game.click('New game');
    expect([game.figure('Score'), game.figure('Best')]).toEqual(['0', score]);
  });
});

describe('the modes', () => {
  async function choose(game, name) {
    game.click('Modes');
    await loaded();
    game.click(name);
    await loaded();
  }

  test('each keep their own game', async () => {
    const game = mount({ storageKey: 'test' });
    game.tap('Space');
    await choose(game, /^Timed/);
    expect([game.moves(), game.getByRole('timer').textContent]).toEqual([0, '2:00']);
    await choose(game, /^Endless/);
    expect([game.moves(), game.state()]).toEqual([1, 'paused']);
  });

  test('have a relaxed pace, which is marked, keeps its own game and goes with the player', async () => {
    const game = mount({ storageKey: 'test' });
    const status = () => game.root().querySelector('.gh-jam-status').textContent;
    game.tap('Space');
    await choose(game, /^Relaxed/);
    expect([game.moves(), status()]).toEqual([0, 'CalmRelaxed']);
    game.click(/^Normal/);
    expect([game.moves(), status()]).toEqual([1, 'Calm']);
    game.click(/^Relaxed/);
    game.click(/^Timed/);
    expect(game.record().config).toEqual({ mode: 'timed', pace: 'relaxed' });
    game.unmount();
    expect(mount({ storageKey: 'test' }).record().config.pace).toBe('relaxed');
  });

  test('offer no other pace in a sprint', async () => {
    const game = mount({ config: { mode: 'timed', sprint: 3 } });
    game.click(/^Modes/);
    await loaded();
    expect(game.getByRole('button', { name: /^Endless/ })).toBeDefined();
    expect(game.queryByRole('button', { name: /^Relaxed/ })).toBeNull();
  });

  test('give a relaxed level two stars, say so at its end, and keep the pace', async () => {
    const game = mount({ record: nearlyCleared({ pace: 'relaxed' }) });
    game.click('Resume');
    wait(100);
    await loaded();
    wait(1000);
    expect(game.getByRole('img', { name: '2 of 3 stars' })).toBeDefined();
    expect(game.getByRole('dialog').textContent).toContain('Relaxed pace');
    game.click('Next level');
    expect(game.record().config).toEqual({ mode: 'adventure', level: 2, pace: 'relaxed' });
  });

  test.each([
    [1, 'par 1:05'],
    [2, 'par 1:15'],
  ])('show the par of version %i', async (version, par) => {
    const game = mount({ record: nearlyCleared({ level: 3 }, version) });
    game.click('Resume');
    wait(100);
    await loaded();
    wait(1000);
    expect(game.getByRole('dialog').textContent).toContain(par);
  });

  test('remember the stars of a level, which open the next', async () => {
    const first = mount({ record: nearlyCleared(), storageKey: 'test' });
    first.click('Resume');
    wait(100);
    await loaded();
    wait(1000);
    expect(first.getByRole('img', { name: '3 of 3 stars' })).toBeDefined();
    first.click('Next level');
    expect(first.record().config.level).toBe(2);
    first.unmount();

    const game = mount({ storageKey: 'test' });
    await choose(game, /^Adventure/);
    const levels = game.getAllByRole('button', { name: /^Level \d/ }).slice(0, 3);
    expect(levels.map(({ ariaLabel, disabled }) => [ariaLabel, disabled])).toEqual([
      ['Level 1, First Spoonful, 3 of 3 stars', false],
      ['Level 2, Lucky Shoe, 0 of 3 stars', false],
      ['Level 3, Sweetheart, locked', true],
    ]);
    fireEvent.click(levels[1]);
    expect(game.getByText('Score 2,500, then clear the track.', { selector: 'p' })).toBeDefined();
  });
});

describe('the worlds', () => {
  const adventure = (level, more) => ({ config: { mode: 'adventure', level, ...more } });
  const focused = () => document.activeElement.ariaLabel;

  test('go on at level 15 for a player who had finished, and the arrows follow the road', async () => {
    const stars = JSON.stringify({ format: 1, stars: Array(14).fill(2) });
    localStorage.setItem('test:bubble-jam:adventure', stars);
    const game = mount({ storageKey: 'test' });
    game.click('Modes');
    await loaded();
    game.click(/^Adventure/);
    await loaded();
    expect(focused()).toBe('Level 15, Low Tide, 0 of 3 stars');
    expect(game.getByRole('button', { name: 'Orchard, locked' })).toBeDefined();
    game.tap('ArrowRight', 'ArrowLeft');
    expect(focused()).toBe('Level 14, Setting Point, 2 of 3 stars');
    expect(
      game.getByRole('button', { pressed: true, name: 'Sweet Shop, 14 of 21 stars' }),
    ).toBeDefined();
    game.tap('ArrowRight');
    fireEvent.click(document.activeElement);
    expect(game.record().config.level).toBe(15);
    expect(game.said()).toContain('The teapot sails on while you aim.');
  });

  test.each([
    [4, 'No shot reaches into a tunnel.'],
    [7, 'Two chains roll at once. Watch both jars.'],
    [8, 'A sugared bubble must be popped twice.'],
    [9, undefined],
    [15, 'The teapot sails on while you aim.'],
    [17, 'A sugared bubble must be popped twice.'],
    [22, 'Wasps stop your shots. Fire between them.'],
  ])('teach what is new in level %i', (level, line) => {
    const panel = mount(adventure(level)).root().querySelector('.gh-jam-start');
    expect(panel.querySelector('strong')?.textContent).toBe(line);
  });

  test('keep a sailing teapot aimed at a mouse that rests, and swap with a tap where it is', () => {
    const game = mount(adventure(15));
    game.mouse(0, -170);
    wait(3000);
    game.tap('Space');
    game.touch('Down', cannonOf(game.position()).x - 480, 0);
    game.touch('Up', cannonOf(game.position()).x - 480, 0);
    expect(game.played()).toEqual([2700, 2250, 'swap']);
  });

  test('speak of a wasp in the way, and of sugar', () => {
    const game = mount({ ...adventure(24), seed: 'a' });
    game.tap('b');
    expect(game.said()).toMatch(/1 sugared \w+/);
    game.touch('Down', 200, 0);
    game.tap('ArrowRight');
    expect(game.said()).toContain('A wasp is in the way.');
    game.tap('Space');
    wait(200);
    expect(game.said()).toContain('A wasp took the shot.');
  });
});

test('a bad level is named in the game’s own box', () => {
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  expect(mount({ config: { mode: 'adventure', level: 99 } }).root().textContent).toContain(
    'config.level must be',
  );
});
