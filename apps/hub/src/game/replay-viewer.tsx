import type { GameRecord } from '@games/core';
import type { GameActor } from '@games/core/kit';
import { ReplayControls } from '@games/react/replay';
import { useSelector } from '@xstate/react';
import { useState, type ReactElement } from 'react';
import { setParameter, type Address } from '../address.ts';
import { isOpenDaily } from '../daily/challenge.ts';
import type { GameComponent } from '../game-list.ts';
import { useGameSettings } from '../settings/settings.ts';
import { t } from '../translate.ts';
import { playOn } from './play-on.ts';
import { expert, reviewOptions } from './review.ts';
import { useGameEntry } from './use-game-entry.ts';

interface ReplayViewerProps {
  gameId: string;
  Game: GameComponent;
  record: GameRecord;
  /** The record is from this browser's history. */
  isOwn: boolean;
  player?: string;
  onActor?: (actor: GameActor) => void;
  /** Without it, the replay can only be watched. So it is in a room, where others may still play. */
  onPlayOn?: (address: Address) => void;
}

export default function ReplayViewer(props: ReplayViewerProps): ReactElement {
  const { gameId, Game, record, isOwn, player, onActor, onPlayOn } = props;
  const settings = useGameSettings();
  const { game, rules } = useGameEntry(gameId);
  const [now] = useState(Date.now);
  const canReview =
    !!onPlayOn &&
    !!game.canReview?.(game.modeOf(record.config as never)) &&
    !isOpenDaily(record.seed, now);
  // The History page links to a review by `?review`.
  const [open, setOpen] = useState(() => new URLSearchParams(location.search).has('review'));
  function onClose(): void {
    setOpen(false);
    setParameter('review', null);
  }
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
    onPlayOn?.(await playOn(start));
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
          {...(gameId === '2048' && { expert })}
          review={{ ...(onPlayOn && reviewOptions(onPlayOn)), open, onClose }}
          controls={{ review: canReview }}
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
            {canReview && (
              <button type="button" className="gh-button" onClick={setOpen.bind(null, true)}>
                {t('Review')}
              </button>
            )}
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
