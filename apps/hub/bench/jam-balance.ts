import { levels, rules, tracksOf, type State } from '@games/bubble-jam';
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

interface Result {
  level: number;
  style: Style;
  isWon: boolean;
}

const winRate = (results: Result[]): number =>
  Math.round((100 * results.filter(({ isWon }) => isWon).length) / results.length);

function playLevels(who: Who, version: number, pace = 'normal'): Result[] {
  const results = LEVELS.flatMap((level) =>
    stylesOf(who).map((style, index) => {
      const config = { mode: 'adventure', level, pace };
      const { state } = playOut(playerOf(who, style), config, `figures-${level}-${index}`, {
        version,
      });
      return { level, style, isWon: state.status === 'won' };
    }),
  );
  const rates = LEVELS.map((level) => winRate(results.filter((each) => each.level === level)));
  console.log(`  ${who}, version ${version}, ${pace}, % won by level: ${rates.join(' ')}`);
  return results;
}

/** The win rate on some levels, for each level and for each choice that a style makes. */
function ratesOn(results: Result[], first: number, last: number): number[] {
  const own = results.filter(({ level }) => level >= first && level <= last);
  const groups = new Map<string, Result[]>();
  for (const result of own) {
    for (const entry of Object.entries({ level: result.level, ...result.style })) {
      const name = entry.join(' ');
      groups.set(name, [...(groups.get(name) ?? []), result]);
    }
  }
  const byStyle = [...groups].filter(([name]) => !name.startsWith('level'));
  const listed = byStyle.map(([name, group]) => `${name} ${winRate(group)}`);
  console.log(`    levels ${first} to ${last}: ${listed.join(', ')}`);
  return [...groups.values()].map(winRate);
}

const LAST_LEVEL: Record<Skill, number> = { novice: 6, casual: 11, keen: 14 };

function checkLevels(skill: Skill): void {
  const results = playLevels(skill, rules.version);
  const last = LAST_LEVEL[skill];
  const least = Math.min(...ratesOn(results, 1, last), ...ratesOn(results, last - 2, last));
  report(`  at worst, up to level ${last}`, least, '%', { least: 50 });
  if (skill !== 'casual') return;
  const most = Math.max(...ratesOn(results, last + 1, levels.length));
  report('  at best, after it', most, '%', { most: 49 });
}

const isInDanger = (state: State): boolean =>
  tracksOf(state).some(
    ({ length }, lane) => (state.lanes[lane]?.bubbles[0]?.at ?? 0) > DANGER * length,
  );

/** In seconds. `relief` is the longest time out of danger, between the first scare and the end. */
function playEndless(who: Who, style: Style, seed: string, version: number) {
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
  const { time, score } = playOut(playerOf(who, style), {}, seed, { version, isDone: watch }).state;
  return { scare, relief, escape, end: time / SECOND, score, kept: (100 * score) / (peak || 1) };
}

function checkEndless(who: Who, version: number): void {
  const games = stylesOf(who).map((style, index) =>
    playEndless(who, style, `figures-${index}`, version),
  );
  const medians = (['scare', 'relief', 'escape', 'end', 'score', 'kept'] as const).map(
    (name) => `${name} ${Math.round(median(games.map((game) => game[name])))}`,
  );
  console.log(`  ${who}, version ${version}, Endless medians: ${medians.join(', ')}`);
  if (who !== 'casual' || version < rules.version) return;
  report('  the latest first scare', Math.max(...games.map(({ scare }) => scare)), 's', {
    most: 60,
  });
}

export function jamBalance(): void {
  console.log('Bubble Jam: modelled players');
  for (const skill of PEOPLE) {
    checkLevels(skill);
    playLevels(skill, 1);
  }
  playLevels('novice', rules.version, 'relaxed');
  for (const who of ['mindless', 'bot'] as const) playLevels(who, rules.version);
  for (const version of [rules.version, 1]) {
    for (const who of ['mindless', ...PEOPLE] as const) checkEndless(who, version);
  }
}
