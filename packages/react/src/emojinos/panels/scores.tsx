import type { State } from '@games/emojinos';
import { useMemo, type ReactElement } from 'react';
import { FloatingGain } from '../../shared/frame/floating-gain.tsx';
import { ScoreBox, Scoreboard } from '../../shared/frame/scoreboard.tsx';
import { formatNumber } from '../../shared/words/translate.ts';
import { useWords } from '../../shared/words/use-words.ts';
import { useScene } from '../desk/game.ts';
import { Tile } from '../tile.tsx';
import { playerName, readWish } from '../words.ts';

export function Scores(): ReactElement {
  const t = useWords();
  const { config, position, step, phase } = useScene();
  const scored = phase === 'replaced' && step?.points ? step : undefined;
  const gain = useMemo(() => scored && { points: scored.points }, [scored]);

  if (config.mode === 'puzzle') return <Goal position={position} />;
  if (config.mode !== 'duel')
    return <Scoreboard score={position.players[0]?.score ?? 0} gain={gain} />;
  return (
    <dl className="gh-scores">
      {position.players.map(({ score }, player) => (
        <ScoreBox
          key={player}
          name={playerName(t, config, player)}
          figure={formatNumber(t, score)}
          isCurrent={player === position.turn}
        >
          <FloatingGain gain={player === position.turn ? gain : undefined} />
        </ScoreBox>
      ))}
    </dl>
  );
}

/** A tile for each one to make, and a crossed one for each kind to clear. A tick says it is done. */
function Goal({ position: { goal, tiles } }: { position: State }): ReactElement {
  const t = useWords();
  return (
    <dl className="gh-emo-goal">
      <dt>{t('Goal')}</dt>
      {goal.map((wish) => {
        const present = tiles.filter(({ tile }) => tile === wish.tile).length;
        const isDone = (index: number): boolean =>
          wish.count === 0 ? present === 0 : index < present;
        return (
          <dd key={wish.tile}>
            <span className="gh-unseen">
              {t('{goal}, now {count}', { goal: readWish(t, wish), count: present })}
            </span>
            {Array.from({ length: wish.count || 1 }, (_, index) => (
              <i
                key={index}
                data-crossed={wish.count === 0 || undefined}
                data-done={isDone(index) || undefined}
              >
                <Tile tile={wish.tile} />
              </i>
            ))}
          </dd>
        );
      })}
    </dl>
  );
}
