import { expect, test, vi } from 'vitest';
import { NEARLY_WON } from '../games/2048/game.fixture.tsx';
import { Game2048 } from '../games/2048/index.ts';
import { WIN_VIBRATION } from '../sound/sound.ts';
import { equip, plugIn } from '../testing/gamepad.fixture.ts';
import { loaded, mountGame, wait } from '../testing/mount.fixture.tsx';

async function win(first, then) {
  const vibrate = equip('vibrate', vi.fn());
  const props = { seed: 'a', config: { board: NEARLY_WON } };
  const game = mountGame(Game2048, { ...props, ...first });
  const pad = plugIn();
  await loaded();
  game.update({ ...props, ...then });
  pad.tap('left');
  for (let step = 0; step < 100 && game.state() !== 'game-over'; step++) wait(10);
  return { vibrate, mute: () => game.update({ ...props, muted: true }) };
}

test('muting ends what is under way', async () => {
  const { vibrate, mute } = await win();
  expect(vibrate).toHaveBeenLastCalledWith(WIN_VIBRATION);
  mute();
  expect(vibrate).toHaveBeenLastCalledWith(0);
});

test('a game that is muted on the way is not felt', async () => {
  const { vibrate } = await win({}, { muted: true });
  expect(vibrate).not.toHaveBeenCalled();
});

test('a game that was muted is felt once it is not', async () => {
  const { vibrate } = await win({ muted: true }, {});
  expect(vibrate).toHaveBeenLastCalledWith(WIN_VIBRATION);
});

test('`soundEffects` and `vibration` are apart', async () => {
  expect((await win({}, { vibration: false })).vibrate).not.toHaveBeenCalled();
  expect((await win({}, { soundEffects: false })).vibrate).toHaveBeenCalledWith(WIN_VIBRATION);
});
