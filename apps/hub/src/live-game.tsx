import type { GameProps } from '@games/react';
import { Suspense, useRef, useState, type ReactElement } from 'react';
import { linkTo, showSeed, type Address } from './address.ts';
import type { Actor, GameComponent, GameEntry } from './games/entry.ts';
import { useHistoryKeeper } from './history/use-history-keeper.ts';
import { STORAGE_KEY } from './keys.ts';
import { lazyPart } from './parts/lazy-part.tsx';
import { useGameSettings } from './settings/settings.ts';

const EndOffers = lazyPart(() => import('./end-offers.tsx'));

interface LiveGameProps extends Pick<GameProps, 'inspect'> {
  game: GameEntry;
  Game: GameComponent;
  address: Address;
  onActor: (actor: Actor) => void;
}

/** The game that an address asks for, saved as it is played and entered in the history at its end. */
export function LiveGame({ game, Game, address, inspect, onActor }: LiveGameProps): ReactElement {
  const { seed, config, saveAs, deal } = address;
  const [actor, setActor] = useState<Actor>();
  const from = useRef(address.from);
  useHistoryKeeper(game, actor);

  function seat(next: Actor): void {
    if (from.current) {
      next.send({ type: 'load', record: from.current });
      from.current = undefined;
    } else if (deal?.ghost && next.getSnapshot().matches('game-over')) {
      // An earlier race down this shaft is saved in the same place.
      next.send({ type: 'restart', seed });
    }
    setActor(next);
    onActor(next);
  }

  return (
    <Game
      {...useGameSettings()}
      {...{ seed, config, saveAs, inspect, linkTo }}
      {...(deal?.ghost && { ghost: deal.ghost })}
      onSeedChange={seed === undefined ? undefined : showSeed}
      storageKey={STORAGE_KEY}
      onActor={seat}
      atEnd={<Suspense>{actor && <EndOffers game={game} actor={actor} deal={deal} />}</Suspense>}
      autoFocus
      pageKeys
    />
  );
}
