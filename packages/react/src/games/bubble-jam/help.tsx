import type { machine, Power } from '@games/bubble-jam';
import type { ReactElement } from 'react';
import {
  Illustration,
  KeyList,
  phrase,
  useSelector,
  useTranslate,
  type RunningGame,
} from '../../kit/index.ts';
import { badge, rowOf } from './art/marbles.ts';
import { hazardsOf, POWER_NAMES } from './text.ts';

const LEGEND: [Power, about: string][] = [
  ['slow', phrase('The chain crawls.')],
  ['reverse', phrase('The chain rolls back.')],
  ['bomb', phrase('All that is near it pops.')],
  ['guide', phrase('The aim reaches the chain.')],
];

export default function Help({ session }: RunningGame<typeof machine, unknown>): ReactElement {
  const t = useTranslate();
  const version = useSelector(session.actor, ({ context }) => context.state.version);
  const hazards = useSelector(session.actor, ({ context }) =>
    hazardsOf(context.state)
      .map((line) => t(line))
      .join(' '),
  );
  return (
    <>
      <p>
        {t(
          'Shoot into the chain to join three or more of a colour, and they pop. Each bubble that reaches the jar costs points and a life.',
        )}
      </p>
      {hazards && <p>{hazards}</p>}
      {version > 1 && (
        <p>
          {t(
            'After an escape the chain rolls back. In Endless it comes in waves, with a calm between.',
          )}
        </p>
      )}
      <p className="gh-for-touch">
        {t('Drag to aim, and lift to fire. Tap the teapot to swap its two bubbles.')}
      </p>
      <Illustration className="gh-jam-row" drawing={rowOf(['G', 'G', 'R', 'R', 'G'])} />
      <p>
        {t(
          'Pop the red here, and the green ends pull together and pop too. Reactions, pops in a row and shots through a gap all score more.',
        )}
      </p>
      <div className="gh-jam-legend">
        {LEGEND.map(([power, about]) => (
          <p key={power} className="gh-note">
            <Illustration className="gh-jam-row" drawing={badge(power)} />
            <span>
              <strong>{`${t(POWER_NAMES[power])}.`}</strong>
              <span>{` ${t(about)}`}</span>
            </span>
          </p>
        ))}
      </div>
      <KeyList
        keys={[
          [phrase('Aim'), phrase('Mouse'), '← →', 'A D'],
          [phrase('Fire'), phrase('Click'), phrase('Space'), '↑'],
          [phrase('Swap'), phrase('Right click'), '↓', 'S'],
          [phrase('Read the chain to a screen reader'), 'B'],
        ]}
        gamepad={[
          [phrase('Aim'), phrase('Left stick')],
          [phrase('Turn the cannon'), phrase('D-pad')],
          [phrase('Fire'), 'A'],
          [phrase('Swap'), 'X'],
        ]}
      />
    </>
  );
}
