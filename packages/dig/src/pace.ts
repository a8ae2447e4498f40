/** How many ticks each thing takes. There are 60 in a second. */
export const ticks = {
  step: 4,
  dig: 12,
  /** A dig, with the drill. */
  drilling: 5,
  /** A fall takes `fall`, and `row` for each row. */
  fall: 2,
  row: 2,
  stun: 45,
  /** How long each power lasts. */
  drill: 150,
  shield: 240,
} as const;

export const millisecondsOf = (time: number): number => Math.round((time * 1000) / 60);
