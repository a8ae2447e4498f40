import { rules as rules2048 } from '@games/2048';
import { rules as bubbleJam } from '@games/bubble-jam';
import { bot as gunner } from '@games/bubble-jam/bot';
import { rules as dig } from '@games/dig';
import { bot as digger } from '@games/dig/bot';
import { preview, rules as emojinos } from '@games/emojinos';
import { act } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { GAMES, open } from '../testing/games.fixture.tsx';

function gardener(state) {
  const moves = emojinos.moves(state);
  return moves.find((move) => preview(state, move)) ?? moves[0];
}

const PLAYERS = {
  2048: { rules: rules2048, bot: (state) => rules2048.moves(state)[0] },
  dig: { rules: dig, bot: digger, config: { difficulty: 'easy' } },
  'bubble-jam': { rules: bubbleJam, bot: gunner },
  emojinos: { rules: emojinos, bot: gardener },
};

describe.each(GAMES)('$id', (entry) => {
  const key = `test:save:${entry.id}`;
  const openSaved = () => open(entry, { storageKey: 'test', seed: undefined });

  function editSave(edit) {
    openSaved().unmount();
    localStorage.setItem(key, edit(localStorage.getItem(key)));
    return localStorage.getItem(key);
  }

  test('a damaged save is kept aside, the player is told, and a new game starts', () => {
    const damaged = editSave((text) => text.slice(0, 50));
    const game = openSaved();
    expect(game.getByRole('alert').textContent).toContain('not valid JSON');
    expect([game.state(), game.moves()]).toEqual(['idle', 0]);
    const aside = Object.keys(localStorage).filter((name) => name.startsWith('damaged:'));
    expect(aside.map((name) => localStorage.getItem(name))).toEqual([damaged]);
  });

  test.each(['format', 'version'])('a save of a newer %s is left untouched', (field) => {
    const newer = editSave((text) => text.replace(new RegExp(`"${field}":\\d+`), `"${field}":99`));
    const game = openSaved();
    game.click('New game');
    expect(game.getByRole('alert').textContent).toContain('newer release');
    game.unmount();
    expect(localStorage.getItem(key)).toBe(newer);
  });
});

test.each(GAMES)('$id: two tabs keep each other’s scores', (entry) => {
  const { rules, bot, config } = PLAYERS[entry.id];
  // A time counts only at the finish.
  const hasScore = (state) =>
    rules === dig ? rules.status(state) !== 'playing' : rules.score(state) > 0;
  const tabs = ['one', 'two'].map((seed) => open(entry, { seed, config, storageKey: 'test' }));

  const scores = tabs.map((tab) => {
    act(() => {
      while (!hasScore(tab.position())) {
        const move = bot(tab.position());
        if (move !== undefined) tab.send({ type: 'move', move });
        tab.send({ type: rules.tick ? 'tick' : 'skip' });
      }
    });
    const result = [tab.record().seed, rules.score(tab.position())];
    act(() => tab.send({ type: 'restart' }));
    tab.unmount();
    return result;
  });

  const key = Object.keys(localStorage).find((name) => name.startsWith('test:scores:'));
  const { entries } = JSON.parse(localStorage.getItem(key));
  expect(entries.map(({ seed, score }) => [seed, score]).sort()).toEqual(scores);
});
