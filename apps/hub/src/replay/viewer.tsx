import type { GameRecord } from '@games/core';
import { ReplayControls } from '@games/react/replay';
import { useSelector } from '@xstate/react';
import { useState, type ReactElement } from 'react';
import type { Address } from '../address.ts';
import type { Actor, GameComponent, GameEntry } from '../games/entry.ts';
import { dealFragment } from '../links/fragments.ts';
import { useRules } from '../parts/use-rules.ts';
import { useGameSettings } from '../settings/settings.ts';

interface ViewerProps {
  game: GameEntry;
  Game: GameComponent;
  record: GameRecord;
  /** The player played it. */
  isOwn: boolean;
  player?: string;
  onActor: (actor: Actor) => void;
  onPlayOn: (address: Address) => void;
}

export default function Viewer(props: ViewerProps): ReactElement {
  const { game, Game, record, isOwn, player, onActor, onPlayOn } = props;
  const settings = useGameSettings();
  const rules = useRules(game);
  const [actor, setActor] = useState<Actor>();
  const isAtEnd = useSelector(
    actor,
    (snapshot) =>
      snapshot?.matches('game-over') && rules.moves(snapshot.context.state).length === 0,
  );

  /** The game goes on in a save of its own, which displaces no other. */
  async function playOn(shown: Actor): Promise<void> {
    const { context } = shown.getSnapshot();
    const isHelped = !isOwn || context.present !== null;
    const deal = { seed: record.seed, config: record.config as object };
    const saveAs = Date.now().toString(36);
    const fragment = await dealFragment(deal).catch(() => '');
    history.replaceState(null, '', `?as=${saveAs}${fragment}`);
    onPlayOn({ ...deal, saveAs, from: { ...context.record, ...(isHelped && { assisted: true }) } });
  }

  return (
    <>
      {player && (
        <p className="hub-ribbon">
          <span>
            Played by <bdi>{player}</bdi>
          </span>
        </p>
      )}
      {/* Until the controls have wound it back, the game would give its end away. */}
      <div className="hub-viewer" data-ready={actor ? '' : undefined}>
        <Game
          {...settings}
          record={record}
          readOnly
          pageKeys
          onActor={(next) => {
            setActor(next);
            onActor(next);
          }}
        />
        {actor && (
          <ReplayControls
            actor={actor}
            theme={settings.theme}
            contrast={settings.contrast}
            autoFocus
          >
            <button
              type="button"
              className="gh-button"
              disabled={isAtEnd}
              onClick={() => void playOn(actor)}
            >
              Play on from here
            </button>
          </ReplayControls>
        )}
      </div>
    </>
  );
}
