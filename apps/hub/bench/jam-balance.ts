import { levels, tracksOf, type State } from '@games/bubble-jam';
import { bot } from '@games/bubble-jam/bot';
import {
  mindless,
  person,
  playOut,
  SKILLS,
  STYLES,
  type Skill,
  type Style,
} from './jam-players.ts';
import { median, report } from './report.ts';

const SECOND = 60;
const LEVELS = levels.map((_, index) => index + 1);
const PEOPLE = Object.keys(SKILLS) as Skill[];
/** Past this fraction of the track, the field glows and the alarm sounds. */
const DANGER = 0.85;

type Who = Skill | 'mindless' | 'bot';

const playerOf = (who: Who, style: Style) =>
  who === 'bot' ? bot : who === 'mindless' ? mindless : person(who, style);

/** A person plays once in each style, and the two others this often. Each game has its own seed. */
const stylesOf = (who: Who): Style[] => (who in SKILLS ? STYLES : STYLES.slice(0, 10));

/** The percentage of games won on each level. */
function playLevels(who: Who, pace = 'normal', styles = stylesOf(who)): number[] {
  const rates = LEVELS.map((level) => {
    const wins = styles.filter((style, index) => {
      const config = { mode: 'adventure', level, pace };
      const { state } = playOut(playerOf(who, style), config, `figures-${level}-${index}`);
      return state.status === 'won';
    });
    return Math.round((100 * wins.length) / styles.length);
  });
  console.log(`  ${who}, ${pace}, % won by level: ${rates.join(' ')}`);
  return rates;
}

/** Each player wins at least half of their games on every level up to this one. */
const LAST_LEVEL: Record<Skill, number> = { novice: 11, casual: 24, keen: 28 };

function checkLevels(skill: Skill): void {
  // The keen player hardly loses, so half as many games tell as much.
  const rates = playLevels(skill, 'normal', skill === 'keen' ? STYLES : [...STYLES, ...STYLES]);
  const last = LAST_LEVEL[skill];
  report(`  at worst, up to level ${last}`, Math.min(...rates.slice(0, last)), '%', { least: 50 });
  const steps = rates.slice(1).map((rate, index) => (rates[index] ?? 0) - rate);
  report('  the steepest step down', Math.max(...steps), 'points', { most: 25 });
}

const isInDanger = (state: State): boolean =>
  tracksOf(state).some(
    ({ length }, lane) => (state.lanes[lane]?.bubbles[0]?.at ?? 0) > DANGER * length,
  );

/** In seconds. `relief` is the longest time out of danger, between the first scare and the end. */
function playEndless(who: Who, style: Style, seed: string) {
  let [scare, escape, relief, lastDanger, peak] = [Infinity, Infinity, 0, Infinity, 0];
  function watch(state: State): boolean {
    const time = state.time / SECOND;
    peak = Math.max(peak, state.score);
    if (state.tally.escaped > 0) escape = Math.min(escape, time);
    if (isInDanger(state)) {
      [scare, relief, lastDanger] = [
        Math.min(scare, time),
        Math.max(relief, time - lastDanger),
        time,
      ];
    }
    return false;
  }
  const { time, score } = playOut(playerOf(who, style), {}, seed, { isDone: watch }).state;
  return { scare, relief, escape, end: time / SECOND, score, kept: (100 * score) / (peak || 1) };
}

function checkEndless(who: Who): void {
  const games = stylesOf(who).map((style, index) => playEndless(who, style, `figures-${index}`));
  const medians = (['scare', 'relief', 'escape', 'end', 'score', 'kept'] as const).map(
    (name) => `${name} ${Math.round(median(games.map((game) => game[name])))}`,
  );
  console.log(`  ${who}, Endless medians: ${medians.join(', ')}`);
  if (who !== 'casual') return;
  report('  the latest first scare', Math.max(...games.map(({ scare }) => scare)), 's', {
    most: 60,
  });
}

export function jamBalance(): void {
  console.log('Bubble Jam: modelled players');
  for (const skill of PEOPLE) checkLevels(skill);
  playLevels(
    'novice',
    'relaxed',
    STYLES.filter((_, index) => index % 3 === 0),
  );
  for (const who of ['mindless', 'bot'] as const) playLevels(who);
  for (const who of ['mindless', ...PEOPLE] as const) checkEndless(who);
}
