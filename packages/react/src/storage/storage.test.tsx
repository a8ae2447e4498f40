import { rules as dig } from '@games/dig';
import { bot } from '@games/dig/bot';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Game2048 } from '../games/2048/index.ts';
import { BubbleJam } from '../games/bubble-jam/index.ts';
import { RUNS } from '../games/dig/runs.ts';
import { SETS } from '../games/emojinos/editor/sets.ts';
import { mountGame, wait } from '../testing/mount.fixture.tsx';
import { recordOf } from '../testing/record.fixture.ts';
import { gamesInPlay, mergeStored, onStorageFull } from './index.ts';

function play(props, keys, Game = Game2048) {
  const game = mountGame(Game, { storageKey: 'k', ...props });
  for (const key of keys) {
    game.key({ key: `Arrow${key}`, code: `Arrow${key}` });
    wait(300);
  }
  game.unmount();
}

const stored = (path) => JSON.parse(localStorage.getItem(`k:${path}`));
const store = (path, value) => localStorage.setItem(`k:${path}`, JSON.stringify(value));

/** The save of the game in play, in a browser where these keys were pressed on this seed. */
function saveOf(seed, keys) {
  play({ storageKey: 'other', seed }, keys);
  const text = localStorage.getItem(`other:save:2048:seed:${seed}`);
  localStorage.removeItem(`other:save:2048:seed:${seed}`);
  return JSON.parse(text);
}

/** The save of a sandbox that has been painted, and has no move. */
function sandbox(board, seed = 's') {
  const config = { mode: 'sandbox', rules: '', board };
  const record = { format: 1, game: 'emojinos', version: 1, config, seed, moves: [], ticks: 0 };
  return { format: 1, savedAt: 0, game: { record, undone: [] }, abandoned: null };
}

describe('gamesInPlay', () => {
  test('returns the props that resume each game, the latest first', () => {
    const config = { size: 5, goal: 2048 };
    for (const props of [{}, { seed: 'a:seed:b' }, { seed: 's', config, saveAs: 'x' }])
      play(props, ['Left', 'Up', 'Right']);
    const found = gamesInPlay('k');
    expect(found.map(({ props }) => props)).toEqual([
      { seed: 's', config, saveAs: 'x' },
      { seed: 'a:seed:b' },
      {},
    ]);
    for (const { props, moves, score } of found) {
      const game = mountGame(Game2048, { storageKey: 'k', ...props });
      expect([game.moves(), game.figure('Score')]).toEqual([moves, String(score)]);
      game.unmount();
    }
  });

  test('leaves out what is unplayed, over or unreadable', () => {
    play({}, []);
    play({ config: { board: '. 16 8\n64 32 64\n128 16 128' } }, ['Left']);
    localStorage.setItem('k:save:dig', '{');
    expect(Object.values(localStorage).join()).toContain('"lost"');
    expect(gamesInPlay('k')).toEqual([]);
  });

  test('lists a win that can be played on, also as release 0.1.0 saved it', () => {
    play({ config: { board: '2 2 .\n. . .\n. . .', goal: 4 } }, ['Left']);
    expect(gamesInPlay('k')).toMatchObject([{ score: 4, moves: 1 }]);
    const path = Object.keys(localStorage).find((key) => key.startsWith('k:save:'));
    localStorage[path] = localStorage[path].replace(',"canPlayOn":true', '');
    expect(JSON.parse(localStorage[path]).standing).toEqual({ score: 4, status: 'won' });
    expect(gamesInPlay('k')).toHaveLength(1);
  });

  test('lists a link’s sandbox with no move once it has been edited', () => {
    const path = `save:emojinos:${JSON.stringify(sandbox('🌱').game.record.config)}`;
    store(path, sandbox('🌱'));
    expect(gamesInPlay('k')).toEqual([]);
    store(path, sandbox('🔥'));
    expect(gamesInPlay('k')).toMatchObject([{ props: { config: { board: '🌱' } }, moves: 0 }]);
  });

  test('follows the mode that opens', () => {
    play({}, ['Up'], BubbleJam);
    store('bubble-jam:mode', { format: 1, mode: 'timed' });
    play({}, ['Up'], BubbleJam);
    const [timed, endless] = gamesInPlay('k');
    expect([timed.config.mode, timed.props]).toEqual(['timed', {}]);
    expect([endless.config.mode, endless.props]).toEqual(['endless', { seed: endless.seed }]);
  });
});

describe('mergeStored', () => {
  const entry = (seed, score) => ({ seed, score, moves: 1, status: 'won', assisted: false, at: 1 });

  test.each([
    [
      'scores:dig-classic',
      { best: 'lowest', entries: [entry('a', 9), entry('b', 12)] },
      { best: 'lowest', entries: [entry('b', 8), entry('c', 10)] },
      { best: 'lowest', entries: [entry('b', 8), entry('a', 9), entry('c', 10)] },
    ],
    ['emojinos:puzzles', { stars: [3, 1] }, { stars: [1, 2, 1] }, { stars: [3, 2, 1] }],
    ['bubble-jam:adventure', { stars: [1] }, { stars: [2] }, { stars: [2] }],
    [
      'emojinos:drafts',
      { drafts: [{ rules: '', text: '1' }] },
      { drafts: [{ rules: '', text: '2' }] },
      {
        drafts: [
          { rules: '', text: '1' },
          { rules: '', text: '2' },
        ],
      },
    ],
    ['emojinos:settings', { pace: 'slow' }, { pace: 'fast' }, { pace: 'slow' }],
  ])('%s', (path, ours, theirs, merged) => {
    store(path, { format: 1, ...ours });
    for (let time = 0; time < 2; time++) {
      expect(mergeStored('k', { [path]: { format: 1, ...theirs } }).problems).toEqual([]);
      expect(stored(path)).toEqual({ format: 1, ...merged });
    }
  });

  test('a save is taken if its key is free or it has gone further, and is otherwise displaced', () => {
    const [short, long] = [saveOf('a', ['Left', 'Up']), saveOf('a', ['Left', 'Up', 'Right'])];
    const [other, unplayed] = [saveOf('b', ['Left', 'Up']), saveOf('c', [])];
    const outcome = (ours, theirs) => {
      store('save:2048', ours);
      const { displaced } = mergeStored('k', { 'save:2048': theirs });
      return [stored('save:2048'), displaced.map(({ seed }) => seed)];
    };
    expect(outcome(short, long)).toEqual([long, []]);
    expect(outcome(long, short)).toEqual([long, []]);
    expect(outcome(unplayed, other)).toEqual([other, []]);
    expect(outcome(other, unplayed)).toEqual([other, []]);
    expect(outcome(long, other)).toEqual([long, ['b']]);
    const left = { ...unplayed, abandoned: other.game };
    expect(outcome(long, left)).toEqual([long, ['b']]);
    expect(outcome(left, left)).toEqual([left, []]);
  });

  test('a painted board is work, with or without a move', () => {
    const outcome = (ours, theirs) => {
      store('save:emojinos:sandbox', ours);
      const { displaced } = mergeStored('k', { 'save:emojinos:sandbox': theirs });
      const kept = stored('save:emojinos:sandbox').game.record;
      return [kept, ...displaced].map(({ config, moves }) => [config.board, moves.length]);
    };
    const played = sandbox('🌱');
    played.game.record.moves = [{ kinds: [[0, { tile: '🌱', x: 1, y: 0 }]], order: '0' }];
    const [fire, seedling, playedOn] = [
      ['🔥', 0],
      ['🌱', 0],
      ['🌱', 1],
    ];

    expect(outcome(sandbox('🔥'), sandbox('🌱'))).toEqual([fire, seedling]);
    expect(outcome(sandbox('🔥'), played)).toEqual([fire, playedOn]);
    expect(outcome(played, sandbox('🔥'))).toEqual([playedOn, fire]);
    expect(outcome(sandbox('🔥'), sandbox('🔥', 'other seed'))).toEqual([fire]);
    expect(outcome(sandbox('🌱'), played)).toEqual([playedOn]);
    expect(outcome(sandbox(''), sandbox('🌱'))).toEqual([seedling]);
  });

  test('a save that does not fit is displaced, and the cause is named', () => {
    const save = saveOf('a', ['Left', 'Up']);
    vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    expect(mergeStored('k', { 'save:2048': save })).toMatchObject({
      displaced: [{ seed: 'a' }],
      problems: ['A saved game did not fit: this browser’s storage is full or switched off.'],
    });
  });

  test('a value of an unknown kind is taken if its key is free, and is otherwise left alone', () => {
    const merge = (value) => mergeStored('k', { 'mine:picks': { format: 1, ...value } });
    merge({ picks: [1, 5] });
    merge({ picks: [7] });
    expect(stored('mine:picks')).toEqual({ format: 1, picks: [1, 5] });
  });

  test('an app’s own kind merges by its rules, whatever the shape of its lists', () => {
    const kind = { id: 'picks', merge: { seen: 'union', best: 'max' } };
    store('mine:picks', { format: 1, seen: [1, 5], best: [1, 5], order: [1, 5] });
    mergeStored('k', { 'mine:picks': { format: 1, seen: [7], best: [7], order: [7] } }, [
      { id: 'mine', version: 1, stored: [kind] },
    ]);
    expect(stored('mine:picks')).toEqual({
      format: 1,
      seen: [1, 5, 7],
      best: [7, 5],
      order: [1, 5],
    });
  });

  /** What a game reads, after that list has been imported over this one. */
  function readAfter(path, kind, ours, theirs) {
    store(path, { format: 1, ...ours });
    mergeStored('k', { [path]: { format: 1, ...theirs } });
    return kind.parse(stored(path));
  }

  test('of two runs down one shaft, the faster is the ghost', () => {
    const run = recordOf(dig, bot, Infinity);
    const slower = {
      ...run,
      moves: run.moves.map(([tick, move], at) => [tick + at, move]),
      ticks: run.ticks + run.moves.length,
    };

    expect(readAfter('dig:runs', RUNS, { runs: [slower] }, { runs: [run] })).toEqual({
      runs: [run],
    });
  });

  test('two rule sets with one name are both kept, once', () => {
    const theirs = { sets: [{ name: 'a', text: '2' }] };
    const joined = readAfter(
      'emojinos:rule-sets',
      SETS,
      { sets: [{ name: 'a', text: '1' }] },
      theirs,
    );
    expect(joined.sets).toEqual([
      { name: 'a', text: '1' },
      { name: 'a (2)', text: '2' },
    ]);
    expect(readAfter('emojinos:rule-sets', SETS, joined, theirs)).toEqual(joined);

    const joinedThere = readAfter('emojinos:rule-sets', SETS, theirs, { sets: [joined.sets[0]] });
    for (const ours of [{ sets: [joined.sets[0]] }, joined]) {
      expect(readAfter('emojinos:rule-sets', SETS, ours, joinedThere)).toEqual(joined);
    }
  });

  test('what cannot be merged is named, and nothing here changes', () => {
    const { problems } = mergeStored('k', {
      'emojinos:puzzles': { format: 2 },
      'save:dig': { format: 1, game: 7 },
    });
    expect(problems).toEqual([
      expect.stringContaining('newer release'),
      expect.stringContaining('saved game'),
    ]);
    expect(localStorage).toHaveLength(0);
  });
});

test('a save goes through once space has been freed', () => {
  let full = 2;
  const { setItem } = Storage.prototype;
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(function (key, text) {
    if (full > 0 && this === localStorage) throw new DOMException('Full', 'QuotaExceededError');
    setItem.call(this, key, text);
  });
  onTestFinished(onStorageFull(() => full-- > 0));
  const game = mountGame(Game2048, { storageKey: 'k' });
  expect([full, game.queryByRole('alert'), stored('save:2048').format]).toEqual([0, null, 1]);
});
