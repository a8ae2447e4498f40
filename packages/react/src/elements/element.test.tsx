import { fireEvent, within } from '@testing-library/react';
import { afterEach, describe, expect, test, vi } from 'vitest';

// Test files share a window, where a name can be defined only once, so no other file may load this.
const early = Object.assign(document.createElement('game-2048'), { seed: 'early', paused: true });
await import('./index.ts');

afterEach(() => document.body.replaceChildren());

const BRIEF = { board: '4 4 .\n. . .\n. . .', goal: 8 };
const rootOf = (game) => game.shadowRoot.querySelector('[data-game]');
const alertOf = (game) => within(game.shadowRoot).getByRole('alert').textContent;

async function settled() {
  await vi.dynamicImportSettled();
  await vi.advanceTimersByTimeAsync(0);
}

async function show(html, properties) {
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', false);
  document.body.innerHTML = html;
  const game = Object.assign([...document.body.querySelectorAll('*')].at(-1), properties);
  await settled();
  return game;
}

function eventsOf(...types) {
  const events = [];
  for (const type of types) {
    document.body.firstChild.addEventListener(type, ({ detail }) => events.push([type, detail]));
  }
  return events;
}

describe.each([
  ['2048', 'config=\'{"size":5}\'', { size: 5 }],
  ['dig', 'mode="hard"', { difficulty: 'hard' }],
  ['bubble-jam', 'mode="timed"', { mode: 'timed' }],
  ['emojinos', 'mode="puzzle" level="4"', { level: 4 }],
])('<game-%s %s>', (id, attributes, config) => {
  test('opens that game, and keeps it when it is moved, or removed and put back', async () => {
    const { rules } = await import(`../../../${id}/src/index.ts`);
    const game = await show(`<div></div><game-${id} ${attributes}>`);
    await game.ready;
    await settled();
    const first = game.getRecord();
    expect(first).toMatchObject({ game: id, config });
    game.play(rules.moves(rules.start(first.config, first.seed))[0]);
    const played = game.getRecord();
    expect(played.moves).toHaveLength(1);

    document.querySelector('div').append(game);
    expect(game.getRecord()).toEqual(played);
    game.remove();
    await vi.advanceTimersByTimeAsync(1000);
    expect(vi.getTimerCount()).toBe(0);
    expect(() => game.getRecord()).toThrow(`<game-${id}> is not running`);
    document.body.append(game);
    await game.ready;
    expect(game.getRecord()).toEqual(played);
  });
});

test('properties that were set before the element was defined count, and can change', async () => {
  await show('<p>');
  document.body.append(early);
  await early.ready;
  expect([early.getRecord().seed, early.paused]).toEqual(['early', true]);
  early.seed = 'late';
  await early.ready;
  expect(early.getRecord().seed).toBe('late');
});

test.each([
  ['read-only', true],
  ['readOnly', true],
  ['readonly="readonly"', true],
  ['read-only="false"', false],
])('%s is %s', async (attribute, isReadOnly) => {
  const game = await show(`<game-2048 ${attribute}>`);
  expect([game.readOnly, 'readonly' in rootOf(game).dataset]).toEqual([isReadOnly, isReadOnly]);
});

test('a property takes the text that a template would give its attribute', async () => {
  const game = await show('<game-2048>', { config: '{"size":3}', muted: '', version: '1' });
  expect([game.config, game.muted, game.getRecord().version]).toEqual([{ size: 3 }, true, 1]);
});

test.each([
  ['config', '{size: 5}', 'The attribute config is not JSON'],
  ['level', 'two', 'The attribute level must be a whole number, not "two".'],
  ['page-keys', 'no', 'The attribute page-keys must be empty, "true" or "false", not "no".'],
  ['locale', 'fr', 'The attribute locale must be one of en, de, es, ja, not "fr".'],
  ['storage', 'localStorage', 'The attribute storage cannot be text. Set it as a property'],
  ['theme', 'pink', 'theme must be light, dark or system'],
  ['controls', '{"undos":false}', 'controls has no field "undos"'],
])('%s="%s" is shown and reported, until it is removed', async (name, value, message) => {
  const game = await show('<game-2048>');
  const events = eventsOf('game-error');
  game.setAttribute(name, value);
  await settled();
  expect(alertOf(game)).toContain(message);
  expect(events.map(([, error]) => error.message)).toEqual([expect.stringContaining(message)]);
  game.removeAttribute(name);
  await game.ready;
  expect(rootOf(game).dataset.state).toBe('idle');
});

test('the callbacks are events that bubble, and the end screen has a slot', async () => {
  const game = await show('<div><game-2048 seed="a">', { config: BRIEF });
  const events = eventsOf('game-move', 'game-over', 'game-end-shown', 'game-seed-change');
  const others = eventsOf('game-change', 'game-event');
  game.play('left');
  await vi.advanceTimersByTimeAsync(2000);
  await settled();
  expect(game.shadowRoot.querySelector('.gh-end slot').name).toBe('end');
  game.restart({ seed: 'b' });
  const result = expect.objectContaining({ score: 8, status: 'won' });
  expect(events.toSorted()).toEqual([
    ['game-end-shown', result],
    ['game-move', result],
    ['game-over', result],
    ['game-seed-change', 'b'],
  ]);
  expect(others.map(([, { cause, type }]) => cause ?? `${type}!`)).toEqual(
    expect.arrayContaining(['move', 'start', 'move!', 'end!']),
  );
});

test('it waits for the page’s storage and seed', async () => {
  const storage = { getItem: async () => null, setItem: vi.fn() };
  const game = await show('<game-2048 storage-key="shop">', { storage, onNewGame: () => 'dealt' });
  await game.ready;
  expect(game.getRecord().seed).toBe('dealt');
  game.play('left');
  game.play('right');
  await vi.advanceTimersByTimeAsync(2000);
  expect(storage.setItem).toHaveBeenCalledWith('shop:2048', expect.stringContaining('dealt'));
});

test.each([
  ['<div lang="de-AT"><game-2048>', 'de'],
  ['<div lang="de"><game-2048 lang="ja">', 'ja'],
  ['<game-2048 lang="de" locale="es">', 'es'],
  ['<div lang="fr"><game-2048>', 'en'],
])('%s is in %s', async (html, language) => {
  expect(rootOf(await show(html)).lang).toBe(language);
});

test('a change of language keeps the game', async () => {
  const game = await show('<game-2048>');
  const record = game.getRecord();
  game.lang = 'de';
  await game.ready;
  expect(game.getRecord()).toBe(record);
  expect(within(game.shadowRoot).getAllByText('Neues Spiel')).not.toEqual([]);
});

test('`renderTile` gives a node, or text that stays text', async () => {
  const renderTile = (value) => (value === 4 ? new Image() : '<b>');
  const config = { board: '4 2 .\n. . .\n. . .' };
  const grid = within((await show('<game-2048>', { config, renderTile })).shadowRoot).getByRole(
    'grid',
  );
  expect([grid.querySelectorAll('img').length, grid.textContent]).toEqual([
    1,
    expect.stringContaining('<b>'),
  ]);
});

test('an element that has left the page takes none of its keys', async () => {
  const game = await show('<game-2048 page-keys>', { config: BRIEF });
  expect(fireEvent.keyDown(document.body, { key: 'ArrowDown' })).toBe(false);
  game.remove();
  expect(fireEvent.keyDown(document.body, { key: 'ArrowUp' })).toBe(true);
});
