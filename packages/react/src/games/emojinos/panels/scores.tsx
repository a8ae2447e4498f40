import { rules } from '@games/emojinos';
import { useMemo, type CSSProperties, type ReactElement } from 'react';
import { Medal, Scoreboard, useTranslate } from '../../../kit/index.ts';
import { usePop } from '../animations.ts';
import { useViewState } from '../controller.ts';
import { useModeParts } from '../lazy.ts';
import { readNextMedal } from '../text.ts';
import { nextMedalOf } from '../view-state.ts';

export function Scores(): ReactElement {
  const { config, position, step, phase } = useViewState();
  const hasOneScore = config.mode === 'garden' || config.mode === 'sandbox';
  const parts = useModeParts(!hasOneScore);
  const scored = phase === 'replaced' && step?.points ? step : undefined;
  const gain = useMemo(() => scored && { points: scored.points }, [scored]);

  if (hasOneScore) {
    return (
      <Scoreboard score={rules.score(position)} gain={gain}>
        <NextMedal />
      </Scoreboard>
    );
  }
  // An empty box keeps the board from moving when the chunk arrives.
  if (!parts) return <div className="gh-emo-goal" />;
  return config.mode === 'duel' ? (
    <parts.DuelScores gain={gain} />
  ) : (
    <parts.Goal position={position} />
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
