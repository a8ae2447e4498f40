import type { Config } from '@games/emojinos';
import type { ReactElement } from 'react';
import { KeyList, MedalList, phrase, useControls, useTranslate } from '../../kit/index.ts';
import { useViewState } from './controller.ts';
import { RuleItem, RuleTiles } from './panels/rule.tsx';

const OBJECTIVES: Record<Config['mode'], string> = {
  garden: phrase('Score as much as you can before the tiles or the room run out.'),
  puzzle: phrase(
    'Make the tiles of the goal, and get rid of those that are crossed out. Par is the fewest tiles that can do it.',
  ),
  duel: phrase(
    'Take turns, and be the first to the target. What you lay out, your opponent can set off too.',
  ),
  sandbox: phrase('Place any tile, change the rules, and paint a board. Drag to look around.'),
};

/** The marks of the open cells, with the attributes that draw them and the modes that have them. */
const MARKS: [attributes: object, about: string, modes: Config['mode'][]][] = [
  [
    { 'data-offer': 'fires' },
    phrase('Your tile fires a rule here.'),
    ['garden', 'puzzle', 'duel', 'sandbox'],
  ],
  [
    { 'data-offer': 'fires', 'data-sparks': 3 },
    phrase('It fires a chain: the second step scores double, the third triple.'),
    ['garden', 'duel'],
  ],
  [
    { 'data-offer': 'open', 'data-ring': 3 },
    phrase('It prepares a chain for another tile of your hand.'),
    ['garden'],
  ],
];

const ZOOM_KEYS: [string, ...string[]] = [phrase('Zoom in the sandbox'), '+', '−', '0'];

export function HowToPlay(): ReactElement {
  const t = useTranslate();
  const { config, position } = useViewState();
  const { modes } = useControls();
  const example = position.rules.find(({ pattern }) => pattern[0] === '🌱') ?? position.rules[0];
  return (
    <>
      <p>
        <strong>
          {position.medals
            ? t('Win a medal before your tiles run out. Chains and orders earn more tiles.')
            : t(OBJECTIVES[config.mode])}
        </strong>
      </p>
      {position.medals && <MedalList medals={position.medals} />}
      <p>
        {t('Place a tile beside another. Tiles that match a rule’s left side turn into its right.')}
      </p>
      {example && <RuleTiles rule={example} />}
      <ul className="gh-emo-legend">
        {MARKS.filter(([, , where]) => where.includes(config.mode)).map(([attributes, about]) => (
          <li key={about}>
            <i className="gh-emo-grid">
              <i {...attributes} />
            </i>
            <span>{t(about)}</span>
          </li>
        ))}
      </ul>
      <KeyList
        hasNoUndo={config.mode === 'duel'}
        keys={[
          [phrase('Aim'), '← ↑ ↓ →', 'W A S D'],
          [phrase('Choose a tile'), phrase('1 to 9'), 'Q E'],
          [phrase('Place it'), phrase('Enter'), phrase('Space')],
          [phrase('Pause, step, skip, replay'), 'P', 'N', 'X', 'R'],
          ...(modes || config.mode === 'sandbox' ? [ZOOM_KEYS] : []),
          [phrase('Read the board to a screen reader'), 'B'],
        ]}
        gamepad={[
          [phrase('Aim'), phrase('D-pad'), phrase('Left stick')],
          [phrase('Choose a tile'), phrase('LB'), phrase('RB')],
          [phrase('Place it'), 'A'],
          [phrase('Skip'), 'X'],
          [phrase('Pause'), phrase('Start button')],
        ]}
      />
      <details>
        <summary>{t('The rules, in the order that they are tried')}</summary>
        <RuleBook />
      </details>
    </>
  );
}

/** Every rule at full size, with its story. */
export function RuleBook(): ReactElement {
  const t = useTranslate();
  const { rules } = useViewState().position;
  return (
    <>
      <p className="gh-note">
        {t('A question mark stands for any tile, and grass for an empty cell.')}
      </p>
      <ol className="gh-emo-book">
        {rules.map((rule, index) => (
          <RuleItem key={index} rule={rule} number={index + 1} />
        ))}
      </ol>
    </>
  );
}
