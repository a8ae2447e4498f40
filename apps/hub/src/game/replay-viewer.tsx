import type { GameRecord } from '@games/core';
import type { GameActor } from '@games/core/kit';
import { ReplayControls } from '@games/react/replay';
import { useSelector } from '@xstate/react';
import { useState, type ReactElement } from 'react';
import type { Address } from '../address.ts';
import type { GameComponent } from '../game-list.ts';
import { challengeFragment } from '../links/fragments.ts';
import { useGameSettings } from '../settings/settings.ts';
import { useGameEntry } from './use-game-entry.ts';

interface ReplayViewerProps {
  gameId: string;
  Game: GameComponent;
  record: GameRecord;
  /** The record is from this browser's history. */
  isOwn: boolean;
  player?: string;
  onActor: (actor: GameActor) => void;
  onPlayOn: (address: Address) => void;
}

export default function ReplayViewer(props: ReplayViewerProps): ReactElement {
  const { gameId, Game, record, isOwn, player, onActor, onPlayOn } = props;
  const settings = useGameSettings();
  const { rules } = useGameEntry(gameId);
  const [actor, setActor] = useState<GameActor>();
  const isAtEnd = useSelector(
    actor,
    (snapshot) =>
      snapshot?.matches('game-over') && rules.moves(snapshot.context.state).length === 0,
  );

  /** Continues the game in a save of its own, so that it overwrites no other. */
  async function playOn(shown: GameActor): Promise<void> {
    const { context } = shown.getSnapshot();
    const isAssisted = !isOwn || context.present !== null;
    const { seed, config, version } = record as GameRecord<unknown, object>;
    const saveAs = Date.now().toString(36);
    const fragment = await challengeFragment({ seed, config, version }).catch(() => '');
    history.replaceState(null, '', `?as=${saveAs}${fragment}`);
    let start: GameRecord | undefined = {
      ...context.record,
      ...(isAssisted && { assisted: true }),
    };
    function prepare(live: GameActor): void {
      if (start) live.send({ type: 'load', record: start });
      // An actor that replaces this one resumes from the save.
      start = undefined;
    }
    onPlayOn({ seed, config, saveAs, prepare });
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
      {/* Hidden until the controls have rewound it, or it would show how the game ends. */}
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
