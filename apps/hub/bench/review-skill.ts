// Prints how well the review measures skill, in every kind of game or in those that are named.
import { loadExpert } from '@games/2048/expert';
import {
  reviewsOf,
  blundersFound,
  DUEL,
  GARDEN,
  kindOf2048,
  RACE,
  type Kind,
} from './review-kinds.ts';
import { report } from './report.ts';

const GAMES = 50;

const KINDS: Record<string, () => Kind | Promise<Kind>> = {
  2048: async () => kindOf2048({}, 400, await loadExpert()),
  '2048-search': () => kindOf2048({}, 400),
  '2048-6x6': () => kindOf2048({ size: 6, goal: 4096, spawns: 3 }, 50),
  garden: () => GARDEN,
  duel: () => DUEL,
  dig: () => RACE,
};

const meanOf = (values: number[]): number =>
  values.reduce((sum, each) => sum + each) / values.length;

function measure(kind: Kind): void {
  const players = Object.entries(kind.players);
  let alarms = 0;
  let weaker: number[] | undefined;
  for (const [name, player] of players) {
    const { accuracies, falseAlarms } = reviewsOf(kind, player, GAMES);
    alarms += falseAlarms;
    const mean = meanOf(accuracies);
    const variance = meanOf(accuracies.map((each) => (each - mean) ** 2));
    const margin = 1.96 * Math.sqrt(variance / (GAMES - 1));
    const least = weaker && { least: meanOf(weaker) };
    report(`Accuracy of ${name}, ± ${margin.toFixed(1)}`, mean, '%', least);
    weaker = accuracies;
  }
  if (kind.isFalseAlarm)
    report('False alarms', alarms, `of ${players.length * GAMES} games`, { most: 0 });
  const found = blundersFound(kind, kind.expert, GAMES);
  report('Blunders found in the bot’s games', found, `of ${GAMES}`, { least: 0.9 * GAMES });
  if (kind.otherBot) {
    report(
      'Blunders found in the other bot’s games',
      blundersFound(kind, kind.otherBot, GAMES),
      `of ${GAMES}`,
    );
  }
  // Among mistakes of the player's own, it is harder to find.
  const { keen = kind.expert } = kind.players;
  report('Blunders found in keen’s games', blundersFound(kind, keen, GAMES), `of ${GAMES}`);
}

const named = process.argv.slice(2).filter((word) => word !== '--');
for (const name of named.length > 0 ? named : Object.keys(KINDS)) {
  const kind = KINDS[name];
  if (!kind) throw new Error(`Name some of ${Object.keys(KINDS).join(', ')}, not ${name}.`);
  console.log(name);
  const before = process.cpuUsage();
  measure(await kind());
  report('Took', process.cpuUsage(before).user / 1e6, 's of CPU');
}
