import { termsOf, type Colour, type machine } from '@games/bubble-jam';
import type { ReactElement } from 'react';
import {
  Card,
  Illustration,
  Stars,
  useSelector,
  useTranslate,
  type RunningGame,
} from '../../kit/index.ts';
import { MARBLE_COLOURS, rowOf } from './art/marbles.ts';
import { describeCannon, formatClock, goalOf, hazardsOf } from './text.ts';

type Parts = RunningGame<typeof machine, unknown>;

/** The goal with what each star takes, the next two shots, and the rules. */
export default function Aside(parts: Parts): ReactElement {
  const t = useTranslate();
  const first = useSelector(
    parts.session.actor,
    ({ context }) => context.checkpoints[0] ?? context.state,
  );
  const { par, lives } = termsOf(first);
  const stars =
    par && !first.isFixed
      ? [t('Clear it'), t('No escapes'), t('Within {time}', { time: formatClock(par) })]
      : [];
  return (
    <>
      <Card title={t('Goal')}>
        <p>{goalOf(t, first)}</p>
        {stars.map((text, index) => (
          <div key={text} className="gh-jam-star">
            <Stars count={index + 1} />
            <span className="gh-note">{text}</span>
          </div>
        ))}
      </Card>
      <Card title={t('Next shots')}>
        <NextShots {...parts} />
      </Card>
      <Card title={t('Rules')}>
        <ul>
          {hazardsOf(first)
            .slice(0, 1)
            .map((line) => (
              <li key={line}>{t(line)}</li>
            ))}
          <li>{t('Three or more of a colour pop.')}</li>
          <li>{t('Ends of one colour pull a gap shut.')}</li>
          <li>{lives ? t('An escape costs a heart.') : t('An escape costs points.')}</li>
        </ul>
      </Card>
    </>
  );
}

function NextShots({ session }: Parts): ReactElement {
  const t = useTranslate();
  // The state is new at every tick, and the colours only after a shot or a swap.
  const { state } = useSelector(
    session.actor,
    ({ context }) => context,
    ({ state: { cannon: a } }, { state: { cannon: b } }) =>
      a.current.colour === b.current.colour && a.next.colour === b.next.colour,
  );
  return (
    <div className="gh-jam-next" role="img" aria-label={describeCannon(t, state)}>
      <Marble colour={state.cannon.current.colour} />
      <Marble colour={state.cannon.next.colour} />
    </div>
  );
}

const COLOURS = Object.keys(MARBLE_COLOURS) as Colour[];
const MARBLES = COLOURS.map((colour) => (
  <Illustration key={colour} className="gh-jam-row" drawing={rowOf([colour])} />
));

/** It has every colour, and slides one into view, so that a shot paints nothing here. */
function Marble({ colour }: { colour: Colour }): ReactElement {
  return (
    <div>
      <div style={{ transform: `translateX(${-COLOURS.indexOf(colour)}em)` }}>{MARBLES}</div>
    </div>
  );
}
