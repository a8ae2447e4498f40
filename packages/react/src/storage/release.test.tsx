// The samples were written by the release, in a browser. results.json has what the release's own
// `gamesInPlay` and `mergeStored` made of them.
import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { GAMES, open } from '../testing/games.fixture.tsx';
import { loaded } from '../testing/mount.fixture.tsx';
import { gamesInPlay, mergeStored } from './index.ts';
import { parseKey, parseSaveName } from './parse-key.ts';
import { packPages, readSave, unpackPages } from './save.ts';

const SAMPLES = `${import.meta.dirname}/../../../../apps/hub/e2e/samples`;
const sample = (name) => JSON.parse(readFileSync(`${SAMPLES}/${name}.json`, 'utf8'));
const { values } = sample('release-0.1.0/export');
const results = sample('release-0.1.0/results');
const saves = Object.keys(values).filter((key) => key.startsWith('game-hub:save:'));

function restore() {
  localStorage.clear();
  sessionStorage.clear();
  Object.assign(localStorage, values);
}

/** Opens the game that a save's key stands for. */
function openSave(key) {
  const { record } = readSave(JSON.parse(values[key]), 1);
  const { variant, isSeeded, config, saveAs } = parseSaveName(
    parseKey('game-hub', key).rest,
    record,
  );
  const modeKey = `game-hub:${record.game}:mode`;
  if (!variant) localStorage.removeItem(modeKey);
  else if (!config) localStorage.setItem(modeKey, JSON.stringify({ format: 1, mode: variant }));

  const props = {
    storageKey: 'game-hub',
    seed: isSeeded ? record.seed : undefined,
    config,
    saveAs,
  };
  return {
    record,
    game: open(
      GAMES.find(({ id }) => id === record.game),
      props,
    ),
  };
}

test.each(GAMES)('$id opens each of its keys whole, with no notice', async ({ id }) => {
  const getItem = vi.spyOn(Storage.prototype, 'getItem');
  for (const key of saves.filter((each) => each.startsWith(`game-hub:save:${id}`))) {
    restore();
    const { record, game } = openSave(key);
    expect(game.record(), key).toEqual(record);
    // Only the editor reads the drafts and the rule sets.
    for (const name of key.endsWith(':sandbox') ? ['Edit rules', 'Keep and share'] : []) {
      game.click(name);
      await loaded();
    }
    expect(game.queryByRole('alert'), key).toBeNull();
    game.unmount();
    expect(localStorage[key]).toBe(values[key]);
    expect(Object.keys(localStorage).filter((name) => name.startsWith('damaged:'))).toEqual([]);
  }
  const own = Object.keys(values).filter((key) => key.match(`^game-hub:(save:|scores:)?${id}`));
  expect(getItem.mock.calls.flat()).toEqual(expect.arrayContaining(own));
});

test.each(saves)('%s is packed again to the same text', (key) => {
  const { record, undone } = JSON.parse(values[key]).game;
  for (const pages of [record.moves, undone]) {
    expect(JSON.stringify(packPages(unpackPages(pages)))).toBe(JSON.stringify(pages));
  }
});

test('the same games are listed as in the release', () => {
  restore();
  const listed = gamesInPlay('game-hub');
  expect(listed.map(({ game, props, moves, score }) => ({ game, props, moves, score }))).toEqual(
    results.gamesInPlay,
  );
});

test('another browser’s values merge as they did in the release', () => {
  restore();
  const other = sample('export-1').values;
  const imported = Object.entries(other)
    .filter(([key]) => !key.includes(':history:'))
    .map(([key, text]) => [key.replace('game-hub:', ''), JSON.parse(text)]);
  const { displaced, problems } = mergeStored('game-hub', Object.fromEntries(imported));

  const { taken, changed } = results.merge;
  // The release dropped this sandbox, which has no move.
  const sandbox = JSON.parse(other['game-hub:save:emojinos:sandbox']).game.record;
  expect(displaced.map(({ seed }) => seed)).toEqual([...results.merge.displaced, sandbox.seed]);
  expect(problems).toEqual(results.merge.problems);
  expect({ ...localStorage }).toEqual({
    ...values,
    ...Object.fromEntries(taken.map((key) => [key, other[key]])),
    ...changed,
  });
});
