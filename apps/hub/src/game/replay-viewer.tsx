import type { GameRecord } from '@games/core';
import type { GameActor } from '@games/core/kit';
import { ReplayControls } from '@games/react/replay';
import { useSelector } from '@xstate/react';
import { useState, type ReactElement } from 'react';
import type { Address } from '../address.ts';
import type { GameComponent } from '../game-list.ts';
import { useGameSettings } from '../settings/settings.ts';
import { t } from '../translate.ts';
import { playOn } from './play-on.ts';
import { useGameEntry } from './use-game-entry.ts';

interface ReplayViewerProps {
  gameId: string;
  Game: GameComponent;
  record: GameRecord;
  /** The record is from this browser's history. */
  isOwn: boolean;
  player?: string;
  onActor?: (actor: GameActor) => void;
  /** Without it, the replay can only be watched. */
  onPlayOn?: (address: Address) => void;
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

  async function playFrom(shown: GameActor): Promise<void> {
    const { context } = shown.getSnapshot();
    const isAssisted = !isOwn || context.present !== null;
    const start: GameRecord = { ...context.record, ...(isAssisted && { assisted: true }) };
    onPlayOn?.(await playOn(start, Date.now().toString(36)));
  }

  return (
    <>
      {player && (
        <p className="hub-ribbon">
          <span>
            <span>{`${t('Played by')} `}</span>
            <bdi>{player}</bdi>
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
            onActor?.(next);
          }}
        />
        {actor && (
          <ReplayControls
            actor={actor}
            theme={settings.theme}
            contrast={settings.contrast}
            locale={settings.locale}
            autoFocus
          >
            {onPlayOn && (
              <button
                type="button"
                className="gh-button"
                disabled={isAtEnd}
                onClick={() => void playFrom(actor)}
              >
                {t('Play on from here')}
              </button>
            )}
          </ReplayControls>
        )}
      </div>
    </>
  );
}
