// The history and the score server keep the names of modes in English, whatever the language.
import { translateMessage } from '@games/react/translate';
import { phrase, t } from './translate.ts';

const NAMES = [
  phrase('{mode}, relaxed'),
  phrase('{size}, {count} new tiles'),
  phrase('Level {number}'),
  phrase('Puzzle {number}'),
  phrase('tile {tile}'),
  phrase('{count} popped'),
  phrase('Standard'),
  phrase('Custom'),
  phrase('Daily'),
  phrase('Daily practice'),
  phrase('Easy'),
  phrase('Classic'),
  phrase('Hard'),
  phrase('Deep'),
  phrase('Descent'),
  phrase('Endless'),
  phrase('Timed'),
  phrase('Garden'),
  phrase('Sandbox'),
  phrase('Duel, easy bot'),
  phrase('Duel, normal bot'),
  phrase('Duel, hard bot'),
  phrase('Two players'),
];

/** Translates the name of a mode or a leaderboard, or a game's highlight. */
export const translateName = (name: string): string => translateMessage(t, name, NAMES);

/** The label of scores from before a change to the rules. It has a number where it needs one. */
export const earlierRules = (version: number, latest: number): string =>
  latest > 2 ? t('earlier rules, version {version}', { version }) : t('earlier rules');
