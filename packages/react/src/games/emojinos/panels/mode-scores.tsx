// What a puzzle and a duel show in place of the score.
import { rules, type State } from '@games/emojinos';
import type { CSSProperties, ReactElement } from 'react';
import {
  FloatingGain,
  formatNumber,
  ScoreBox,
  useGameUi,
  useTranslate,
} from '../../../kit/index.ts';
import { useViewState } from '../controller.ts';
import { playerName, readGoal } from '../modes/titles.ts';
import { Tile } from '../tile.tsx';

export function DuelScores({ gain }: { gain: { points: number } | undefined }): ReactElement {
  const t = useTranslate();
  const { config, position, phase } = useViewState();
  // Whoever watches a duel need not be the one who played it.
  const { isReadOnly } = useGameUi();
  // The outline marks whose turn it is, and at the end the winner.
  const status = phase === 'rest' ? rules.status(position) : 'playing';
  const outlined = { playing: position.turn, won: 0, lost: 1 }[status];
  return (
    <dl className="gh-scores">
      {position.players.map(({ score }, player) => (
        <ScoreBox
          key={player}
          name={
            isReadOnly && player === 0
              ? t('Player {number}', { number: 1 })
              : playerName(t, config, player)
          }
          figure={formatNumber(t, score)}
          isCurrent={player === outlined}
        >
          <FloatingGain gain={player === position.turn ? gain : undefined} />
        </ScoreBox>
      ))}
    </dl>
  );
}

/** A tile for each one to make, and a crossed one for each kind to clear. A check mark shows that it is done. */
export function Goal({ position: { goal, tiles } }: { position: State }): ReactElement {
  const t = useTranslate();
  const tileCount = goal.reduce((sum, { count }) => sum + (count || 1), 0);
  return (
    <dl
      className="gh-emo-goal"
      data-many={tileCount > 4 || undefined}
      style={{ '--tiles': tileCount } as CSSProperties}
    >
      <dt>{t('Goal')}</dt>
      {goal.map((target) => {
        const present = tiles.filter(({ tile }) => tile === target.tile).length;
        const isDone = (index: number): boolean =>
          target.count === 0 ? present === 0 : index < present;
        return (
          <dd key={target.tile}>
            <span className="gh-unseen">
              {t('{goal}, now {count}', { goal: readGoal(t, target), count: present })}
            </span>
            {Array.from({ length: target.count || 1 }, (_, index) => (
              <i
                key={index}
                data-crossed={target.count === 0 || undefined}
                data-done={isDone(index) || undefined}
              >
                <Tile tile={target.tile} />
              </i>
            ))}
          </dd>
        );
      })}
    </dl>
  );
}
