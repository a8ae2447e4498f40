import { rules as rules2048 } from '@games/2048';
import { rules as bubbleJam } from '@games/bubble-jam';
import { replay } from '@games/core';
import { rules as dig } from '@games/dig';
import { rules as emojinos } from '@games/emojinos';
import { loadDaily } from 'dailies';

export const RULES = { 2048: rules2048, dig, 'bubble-jam': bubbleJam, emojinos };

/** The states at each tenth of a record, as text. JSON keeps every digit of a number. */
export function statesOf(text) {
  const record = JSON.parse(text);
  const states = Array.from({ length: 10 }, (_, tenth) => {
    const count = Math.floor((record.moves.length * (tenth + 1)) / 10);
    const ticks = record.moves[count]?.[0] ?? record.ticks;
    return replay(RULES[record.game], { ...record, moves: record.moves.slice(0, count), ticks });
  });
  return states.map((state) => JSON.stringify(state));
}

/** A week of each game's dailies, as text. */
export async function weekOfDailies() {
  const days = [1, 2, 3, 4, 5, 6, 7].map((day) => `2027-01-0${day}`);
  const dailies = Object.keys(RULES).flatMap((game) => days.map((day) => loadDaily(game, day)));
  return (await Promise.all(dailies)).map((daily) => JSON.stringify(daily));
}
