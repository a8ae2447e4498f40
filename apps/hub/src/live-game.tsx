import type { GameProps } from '@games/react';
import { useRef, useState, type ReactElement } from 'react';
import { linkTo, showSeed, type Address } from './address.ts';
import type { Actor, GameComponent, GameEntry } from './games/entry.ts';
import { useHistoryKeeper } from './history/use-history-keeper.ts';
import { STORAGE_KEY } from './keys.ts';
import { useGameSettings } from './settings/settings.ts';

interface LiveGameProps extends Pick<GameProps, 'inspect'> {
  game: GameEntry;
  Game: GameComponent;
  address: Address;
  onActor: (actor: Actor) => void;
}

/** The game that an address asks for, saved as it is played and entered in the history at its end. */
export function LiveGame({ game, Game, address, inspect, onActor }: LiveGameProps): ReactElement {
  const { seed, config, deal } = address;
  const [actor, setActor] = useState<Actor>();
  const from = useRef(address.from);
  useHistoryKeeper(game, actor);

  function seat(next: Actor): void {
    if (from.current) {
      // `Undo` brings back what was saved in this place.
      const { record, undone } = next.getSnapshot().context;
      const abandoned = record.moves.length > 0 && { record, undone };
      next.send({ type: 'load', record: from.current, abandoned });
      from.current = undefined;
    }
    setActor(next);
    onActor(next);
  }

  return (
    <Game
      {...useGameSettings()}
      {...{ seed, config, inspect, linkTo }}
      {...(deal?.ghost && { ghost: deal.ghost })}
      onSeedChange={seed === undefined ? undefined : showSeed}
      storageKey={STORAGE_KEY}
      onActor={seat}
      autoFocus
      pageKeys
    />
  );
}
