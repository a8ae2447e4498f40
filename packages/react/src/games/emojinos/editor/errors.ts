// `@games/emojinos` words its errors in English. A test holds these phrases to its messages.
import { phrase, translateMessage, type Translate } from '../../../kit/index.ts';

const ERRORS = [
  phrase('Line {number}: {cause}'),
  phrase('The rules are longer than {most} kB.'),
  phrase('There are {count} rules. The limit is {most}.'),
  phrase('The arrow is missing. Write "->" between the pattern and its result.'),
  phrase('There is more than one arrow. Give each rule a line of its own.'),
  phrase('Points must be a whole number from 0 to {most}, but got {text}.'),
  phrase('{text} looks like points, which go at the end of the line.'),
  phrase('{text} is a chat’s name for an emoji. Type or paste the emoji itself.'),
  phrase('{text} is a direction. A rule has at most one, at the start of its line.'),
  phrase('{text} is neither an emoji nor a direction ({directions}).'),
  phrase('A pattern needs a tile or a variable.'),
  phrase(
    'There [is|are] {count} [cell|cells] before the arrow and {after} after it. Both sides need the same number: write "." for an empty cell.',
  ),
  phrase('The pattern has {count} cells. The limit is {most}.'),
  phrase('{tile} is not in the pattern, so it stands for no tile.'),
];

/** What is wrong with typed rules, in the player's language. */
export const translateError = (t: Translate, message: string): string =>
  translateMessage(t, message, ERRORS);
