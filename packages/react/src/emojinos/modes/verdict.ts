import { rules, type Config, type State } from '@games/emojinos';
import { isAgainstBot } from '../desk/scene.ts';

/** The title of the end screen. */
export function verdictOf(config: Config, state: State): string {
  const isWon = rules.status(state) === 'won';
  switch (config.mode) {
    case 'garden':
      return isWon ? 'Garden complete' : 'No room left';
    case 'puzzle':
      return isWon ? 'Solved!' : 'Not quite';
    case 'duel':
      if (isAgainstBot(config)) return isWon ? 'You win!' : 'The bot wins';
      return isWon ? 'Player 1 wins!' : 'Player 2 wins!';
    case 'sandbox':
      return 'The board is full';
  }
}
