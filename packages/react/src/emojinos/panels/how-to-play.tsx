import type { Config } from '@games/emojinos';
import type { ReactElement } from 'react';
import { Help } from '../../shared/frame/help.tsx';
import { useScene } from '../desk/game.ts';
import { RuleItem } from './rule-panel.tsx';

const AIMS: Record<Config['mode'], string> = {
  garden:
    'Each step after the first also earns a tile for your bag, so lay things out and then set them off together. The game ends when the tiles or the room run out.',
  puzzle:
    'Make the tiles of the goal, and get rid of those that are crossed out. Par is the fewest tiles that can do it.',
  duel: 'Take turns, and be the first to the target. What you lay out, your opponent can set off too.',
  sandbox: 'Place any tile, change the rules, and paint a board. Drag to look around.',
};

export function HowToPlay(): ReactElement {
  const { config, position } = useScene();
  return (
    <Help
      hasNoUndo={config.mode === 'duel'}
      keys={[
        ['Aim', '← ↑ ↓ →', 'W A S D'],
        ['Choose a tile', '1 to 9', 'Q E'],
        ['Place it', 'Enter', 'Space'],
        ['Pause, step, skip, replay', 'P', 'N', 'X', 'R'],
        ['Zoom in the sandbox', '+', '−', '0'],
        ['Read the board to a screen reader', 'B'],
      ]}
    >
      <p>
        Place a tile beside another. Where a straight line then fits the left side of a rule, it
        turns into the right side, and that can set off the next rule. The second step scores
        double, the third triple, and so on.
      </p>
      <p>{AIMS[config.mode]}</p>
      <h3>The rules, in the order that they are tried</h3>
      <p className="gh-note">A coloured tile stands for any tile, and grass for an empty cell.</p>
      <ol className="gh-emo-book">
        {position.rules.map((rule, index) => (
          <RuleItem key={index} rule={rule} number={index + 1} />
        ))}
      </ol>
    </Help>
  );
}
