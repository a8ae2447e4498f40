import { rules, type Config, type State } from '@games/emojinos';
import type { Translate } from '../../../kit/index.ts';
import { isAgainstBot } from '../desk/scene.ts';

/** The title of the end screen. */
export function verdictOf(t: Translate, config: Config, state: State): string {
  const isWon = rules.status(state) === 'won';
  switch (config.mode) {
    case 'garden':
      return isWon ? t('Garden complete') : t('No room left');
    case 'puzzle':
      return isWon ? t('Solved!') : t('Not quite');
    case 'duel':
      if (isAgainstBot(config)) return isWon ? t('You win!') : t('The bot wins');
      return t('Player {number} wins!', { number: isWon ? 1 : 2 });
    case 'sandbox':
      return t('The board is full');
  }
}
