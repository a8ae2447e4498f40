import type { GameRecord } from '@games/core';
import { ReplayControls } from '@games/react/replay';
import { useSelector } from '@xstate/react';
import { useState, type ReactElement } from 'react';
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
  onActor: (actor: Actor) => void;
  onPlayOn: (record: GameRecord) => void;
}

export default function Viewer(props: ViewerProps): ReactElement {
  const { game, Game, record, isOwn, onActor, onPlayOn } = props;
  const settings = useGameSettings();
  const rules = useRules(game);
  const [actor, setActor] = useState<Actor>();
  const isAtEnd = useSelector(
    actor,
    (snapshot) =>
      snapshot?.matches('game-over') && rules.moves(snapshot.context.state).length === 0,
  );

  /** The game goes on under its config and seed, apart from the game in play. */
  async function playOn(shown: Actor): Promise<void> {
    const { context } = shown.getSnapshot();
    const isHelped = !isOwn || context.present !== null;
    const { seed, config } = record;
    const fragment = await dealFragment({ seed, config: config as object }).catch(() => '');
    history.replaceState(null, '', location.pathname + fragment);
    onPlayOn({ ...context.record, ...(isHelped && { assisted: true }) });
  }

  return (
    // Until the controls have wound it back, the game would give its end away.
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
        <ReplayControls actor={actor} theme={settings.theme} contrast={settings.contrast} autoFocus>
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
  );
}
