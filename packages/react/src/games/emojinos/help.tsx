import type { Config } from '@games/emojinos';
import type { ReactElement } from 'react';
import { KeyList, Medal, MEDAL_NAMES, phrase, useTranslate } from '../../kit/index.ts';
import { useViewState } from './controller.ts';
import { RuleItem } from './panels/rule.tsx';

const OBJECTIVES: Record<Config['mode'], string> = {
  garden: phrase(
    'Each step after the first also earns a tile for your bag, so lay things out and then set them off together. The game ends when the tiles or the room run out.',
  ),
  puzzle: phrase(
    'Make the tiles of the goal, and get rid of those that are crossed out. Par is the fewest tiles that can do it.',
  ),
  duel: phrase(
    'Take turns, and be the first to the target. What you lay out, your opponent can set off too.',
  ),
  sandbox: phrase('Place any tile, change the rules, and paint a board. Drag to look around.'),
};

export function HowToPlay(): ReactElement {
  const t = useTranslate();
  const { config, position } = useViewState();
  return (
    <>
      <p>
        {t(
          'Place a tile beside another. Where a straight line then fits the left side of a rule, it turns into the right side, and that can set off the next rule. The second step scores double, the third triple, and so on.',
        )}
      </p>
      <p>{t(OBJECTIVES[config.mode])}</p>
      {config.mode === 'garden' && (
        <p>
          {t(
            'Sparks count the steps that your tile would fire in a cell, up to three. A ring marks where it would set up a longer chain for another tile of your hand, and a double ring one of three steps or more. Point at a cell, or tap it, to see the whole chain.',
          )}
        </p>
      )}
      {position.medals && (
        <>
          <p>
            {t(
              'The order beside the bag asks for tiles that only a rule can make. Make them, in as many moves as you like, and it pays in tiles. You need a medal to win.',
            )}
          </p>
          <ul className="gh-emo-medals">
            {position.medals.map(({ kind, score }) => (
              <li key={kind}>
                <Medal kind={kind} />
                <span>{t('{medal} at {score}', { medal: t(MEDAL_NAMES[kind]), score })}</span>
              </li>
            ))}
          </ul>
        </>
      )}
      <KeyList
        hasNoUndo={config.mode === 'duel'}
        keys={[
          [phrase('Aim'), '← ↑ ↓ →', 'W A S D'],
          [phrase('Choose a tile'), phrase('1 to 9'), 'Q E'],
          [phrase('Place it'), phrase('Enter'), phrase('Space')],
          [phrase('Pause, step, skip, replay'), 'P', 'N', 'X', 'R'],
          [phrase('Zoom in the sandbox'), '+', '−', '0'],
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
      <h3>{t('The rules, in the order that they are tried')}</h3>
      <RuleBook />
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
