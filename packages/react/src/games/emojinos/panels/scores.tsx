import { rules, type State } from '@games/emojinos';
import { useMemo, type CSSProperties, type ReactElement } from 'react';
import {
  FloatingGain,
  formatNumber,
  Medal,
  Scoreboard,
  ScoreBox,
  useGameUi,
  useTranslate,
} from '../../../kit/index.ts';
import { usePop } from '../animations.ts';
import { useViewState } from '../controller.ts';
import { playerName, readGoal, readNextMedal } from '../text.ts';
import { Tile } from '../tile.tsx';
import { nextMedalOf } from '../view-state.ts';

export function Scores(): ReactElement {
  const t = useTranslate();
  const { config, position, step, phase } = useViewState();
  // Whoever watches a duel need not be the one who played it.
  const { isReadOnly } = useGameUi();
  const scored = phase === 'replaced' && step?.points ? step : undefined;
  const gain = useMemo(() => scored && { points: scored.points }, [scored]);

  if (config.mode === 'puzzle') return <Goal position={position} />;
  if (config.mode !== 'duel')
    return (
      <Scoreboard score={rules.score(position)} gain={gain}>
        <NextMedal />
      </Scoreboard>
    );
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

/** The medal to play for and its score, over a bar of the way there. The highest one stays. */
function NextMedal(): ReactElement | undefined {
  const t = useTranslate();
  const view = useViewState();
  const next = nextMedalOf(view);
  const medal = next ?? view.medals.at(-1);
  const badge = usePop<HTMLSpanElement>(next);
  if (!medal) return undefined;
  const name = readNextMedal(t, view);
  return (
    <dd className="gh-emo-medal" title={name}>
      <span ref={badge} role="img" aria-label={name}>
        <Medal kind={medal.kind} />
        <span>{next ? next.score : '✓'}</span>
      </span>
      <i
        style={
          { '--part': `${(100 * rules.score(view.position)) / medal.score}%` } as CSSProperties
        }
      />
    </dd>
  );
}

/** A tile for each one to make, and a crossed one for each kind to clear. A check mark shows that it is done. */
function Goal({ position: { goal, tiles } }: { position: State }): ReactElement {
  const t = useTranslate();
  return (
    <dl className="gh-emo-goal">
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
