// What levels, duels and their players are called.
import { levelsOf, type Config, type State } from '@games/emojinos';
import { phrase, type Translate } from '../../../kit/index.ts';
import { nameOf } from '../tile.tsx';
import { isAgainstBot, type ViewState } from '../view-state.ts';
import { isMadePuzzle, type Choice } from './modes.ts';

export type PuzzleConfig = Extract<Config, { mode: 'puzzle' }>;

/** The name and par of a puzzle, in the version of the rules that a game has. */
export const levelOf = (
  { level, puzzle }: PuzzleConfig,
  { version }: State,
): { name: string; par: number } =>
  levelsOf(version)[level - 1] ?? { name: '', par: puzzle?.par ?? 0 };

export const STRENGTHS = { easy: phrase('Easy'), normal: phrase('Normal'), hard: phrase('Hard') };

/** A player's title is shown on one line, without the marks that would turn the text around it. */
export const nameOfPuzzle = (t: Translate, { title = '' }: { title?: string } = {}): string =>
  title.replace(/[\s\p{Cc}\p{Bidi_Control}\u200b]+/gu, ' ').trim() || t('Puzzle');

/** The mode that a game in play is left as. */
export function modeOf(config: Config): Choice['mode'] {
  // A link's puzzle is of no mode, so that no other game is ever opened in its save.
  if (isMadePuzzle(config)) return 'linked' as Choice['mode'];
  if (config.mode !== 'duel') return config.mode;
  const { opponent, strength = 'normal' } = config;
  return `duel-${strength === 'normal' ? opponent : strength}`;
}

export function titleOf(t: Translate, config: Config, state: State): string {
  if (config.mode === 'puzzle')
    return config.puzzle
      ? nameOfPuzzle(t, config.puzzle)
      : `${t('Puzzle')} ${config.level} · ${t(levelOf(config, state).name)}`;
  if (config.mode !== 'duel') return config.mode === 'garden' ? t('Garden') : t('Sandbox');
  const title = t('Duel to {score}', { score: config.target });
  return isAgainstBot(config) ? `${title} · ${t(STRENGTHS[config.strength ?? 'normal'])}` : title;
}

/** How a puzzle or a duel is won. */
export function goalOf(t: Translate, config: Config, { goal }: State): string {
  if (config.mode === 'duel') return t('Be the first to {score}.', { score: config.target });
  const make = goal.map(({ tile, count }) => tile.repeat(count)).join('');
  const clear = goal.map(({ tile, count }) => (count === 0 ? tile : '')).join('');
  if (!clear) return t('To win, make {make}.', { make });
  return make
    ? t('To win, make {make} and leave no {clear}.', { make, clear })
    : t('To win, leave no {clear}.', { clear });
}

export const readGoal = (t: Translate, { tile, count }: State['goal'][number]): string =>
  count === 0 ? t('no {tile}', { tile: nameOf(t, tile) }) : `${count} ${nameOf(t, tile)}`;

export function playerName(t: Translate, config: Config, player: number): string {
  if (isAgainstBot(config)) return player === 0 ? t('You') : t('Bot');
  return t('Player {number}', { number: player + 1 });
}

/** Whose turn it is in a duel. Before the first move, the instructions show instead. */
export function turnOf(
  t: Translate,
  { config, position, placement }: ViewState,
): string | undefined {
  if (isAgainstBot(config) && position.turn === 1) return t('The bot’s turn.');
  if (!placement) return undefined;
  return isAgainstBot(config)
    ? t('Your turn.')
    : t('{player}’s turn.', { player: playerName(t, config, position.turn) });
}
