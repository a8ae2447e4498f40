import { useMemo, type ReactElement } from 'react';
import {
  FloatingGain,
  formatNumber,
  Scoreboard,
  ScoreBox,
  useGameUi,
  useTranslate,
} from '../../../kit/index.ts';
import { useScene } from '../desk/game.ts';
import { playerName } from '../words.ts';
import { Goal } from './goal.tsx';

export function Scores(): ReactElement {
  const t = useTranslate();
  const { config, position, step, phase } = useScene();
  // Whoever watches a duel need not be the one who played it.
  const { isReadOnly } = useGameUi();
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
          name={
            isReadOnly && player === 0
              ? t('Player {number}', { number: 1 })
              : playerName(t, config, player)
          }
          figure={formatNumber(t, score)}
          isCurrent={player === position.turn}
        >
          <FloatingGain gain={player === position.turn ? gain : undefined} />
        </ScoreBox>
      ))}
    </dl>
  );
}
