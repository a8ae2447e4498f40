import { replay } from '@games/core';
import { readObject } from '@games/core/kit';
import { rules, type Config } from '@games/emojinos';
import type { Session } from '../../shared/game/session.ts';
import type { StoredKind } from '../../shared/storage/stored.ts';
import { sceneNow, type Game } from '../desk/game.ts';

type Shelf = StoredKind<{ record: unknown }>;

const shelf = (name: string): Shelf => ({
  id: `shelf:${name}`,
  name: 'saved game',
  isOfGameInPlay: true,
  initial: { record: null },
  parse(data) {
    const { record } = readObject('shelf', data, ['format', 'record']);
    if (record !== null) replay(rules, record);
    return { record };
  },
});

/** Where each mode's game waits while another mode is played. A puzzle is too short to keep. */
const SHELVES = {
  garden: shelf('garden'),
  sandbox: shelf('sandbox'),
  bot: shelf('duel-bot'),
  human: shelf('duel-human'),
  puzzle: undefined,
};

const shelfFor = (config: Config): Shelf | undefined =>
  SHELVES[config.mode === 'duel' ? config.opponent : config.mode];

/** Puts the game in play aside, and takes up the one that waits in another mode, or a new one. */
export function switchMode(game: Game, session: Session, input: Partial<Config>): void {
  const { actor } = game;
  const config = rules.parseConfig(input);
  const { record, state } = actor.getSnapshot().context;
  const [from, to] = [shelfFor(sceneNow(game).config), shelfFor(config)];
  if (to && to === from) return;

  const isWorthKeeping = rules.status(state) === 'playing';
  if (from)
    session
      .stored(from)
      .getState()
      .update(() => ({ record: isWorthKeeping ? record : null }));

  const store = to && session.stored(to);
  store?.getState().refresh();
  const waiting = store?.getState().value.record;
  actor.send(waiting ? { type: 'load', record: waiting } : { type: 'restart', config });
}
