import type { Status } from '@games/core';
import type { RandomState } from '@games/core/kit';

export type Colour = 'R' | 'G' | 'B' | 'Y' | 'P' | 'O';
export type Mode = 'endless' | 'adventure' | 'timed';
export type Power = 'slow' | 'reverse' | 'bomb' | 'guide';

export interface Config {
  mode: Mode;
  /** From 1, and only in `adventure`. */
  level?: number;
  /** Only in `timed`: 90 seconds, with none added, as this level was in version 2. */
  sprint?: number;
  /** `relaxed` slows the chain, and has scores of its own. `parseConfig` leaves out `normal`. */
  pace?: 'normal' | 'relaxed';
  /** A fixed chain, with no more bubbles fed. */
  board?: string;
  /** The first colours that the cannon deals, in order. */
  ammo?: string;
}

/** An angle is in whole tenths of a degree, clockwise from right. */
export type Move = { shoot: number } | 'swap';

/** On the field, from its top left. */
export interface Point {
  x: number;
  y: number;
}

/** Lengths along a track are in steps: whole hundredths of a field unit. Speeds are per tick. */
export interface Bubble {
  id: number;
  colour: Colour;
  /** How far its middle is from the start of the track. Below 0, it has not come in yet. */
  at: number;
  /** The room that it takes in the chain, which grows from nothing as a shot slides in. */
  size: number;
  /** Where it struck, until it has slid in. */
  entry: (Point & { isThroughGap: boolean }) | null;
  power: { kind: Power; until: number } | null;
  /** A pop only cracks its sugar, and the next one takes it. */
  isSugared?: boolean;
  // The rest describe a segment of touching bubbles, and are stored on its rearmost one.
  /** How fast the gap behind it pulls the segment back. */
  pull: number;
  /** How fast a hit throws the segment back. */
  recoil: number;
  /** The depth of the pop that left the gap behind it. */
  depth: number;
}

/** The chain on one track. */
export interface Lane {
  /** The bubble nearest the hole comes first. */
  bubbles: Bubble[];
  /** How fast the rearmost bubble is driven. */
  speed: number;
  isRushing: boolean;
  isRollingBack: boolean;
  /** For how many ticks the front has waited at the hole, for shots to land. */
  waited: number;
}

export interface Shot {
  id: number;
  colour: Colour;
  angle: number;
  /** Where a cannon that sails fired it. Any other shot starts from the middle of the field. */
  origin?: Point;
  /** Its distance from there. */
  flown: number;
  /** What `flown` was when it first passed through a gap. */
  gapAt: number | null;
}

export interface LoadedBubble {
  colour: Colour;
  /** It came from `config.ammo`, so it keeps its colour whatever is on the track. */
  isGiven: boolean;
}

export interface State {
  /** Of the rules. */
  version: number;
  mode: Mode;
  /** 0 outside `adventure`. */
  level: number;
  /** `config.sprint`. */
  sprint?: number;
  /** The game began from `config.board`. */
  isFixed: boolean;
  isRelaxed: boolean;
  status: Status;
  /** In ticks, like every time below. */
  time: number;
  /** When a `timed` game ends. */
  deadline: number | null;
  /** The escapes that it takes to lose. `timed` has no such limit. */
  lives: number | null;
  score: number;
  /** Shots in a row that have popped. */
  streak: number;
  isFeeding: boolean;
  lanes: Lane[];
  shots: Shot[];
  cannon: { current: LoadedBubble; next: LoadedBubble; ammo: Colour[]; firedAt: number | null };
  /** When each power-up runs out. */
  powers: Record<Exclude<Power, 'bomb'>, number>;
  /** When each wasp is back from its latest hit. */
  wasps?: number[];
  poppedAt: number | null;
  /** Every bubble that was fed or fired is in play, or is in one of the other three counts. */
  tally: { fed: number; fired: number; popped: number; escaped: number; missed: number };
  random: RandomState;
}

export type Effect =
  | { type: 'fire'; colour: Colour; angle: number }
  | { type: 'swap' }
  | ({ type: 'strike'; colour: Colour } & Point)
  | { type: 'stay'; colour: Colour }
  | { type: 'miss' }
  | ({ type: 'block'; colour: Colour } & Point)
  | { type: 'crack'; bubbles: Point[] }
  | { type: 'tunnel' }
  | { type: 'turn' }
  | ({ type: 'hit' } & Point)
  | ({
      type: 'pop';
      colour: Colour;
      bubbles: (Point & { colour: Colour })[];
      points: number;
      /** 1 for a shot's own pop, and one more for each reaction after it. */
      depth: number;
      /** 0 for a reaction. */
      streak: number;
      isThroughGap: boolean;
      /** What it adds to a `timed` game. */
      seconds: number;
    } & Point)
  | ({ type: 'power'; power: Power } & Point)
  | ({ type: 'escape'; colour: Colour; points: number } & Point)
  | { type: 'target' }
  | { type: 'wave'; number: number }
  | { type: 'calm' }
  | { type: 'clear'; points: number };
