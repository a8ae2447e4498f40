import type { CourseName } from './courses.ts';

export interface Level {
  name: string;
  course: CourseName;
  colours: number;
  /** In bubbles a second, on each track. */
  pace: number;
  /** The percent chance that a new bubble has the colour of the one before. */
  clumping: number;
  /** The score that stops the feed. */
  target: number;
  /** The escapes that it takes to lose. */
  lives: number;
  /** In seconds: the time to beat for the third star. */
  par: number;
  /** The percent chance that a new bubble is sugared. */
  sugar?: number;
  /**
   * How far the cannon sails to each side and up and down, and by what angle the second leads the
   * first. With 0 it keeps to a line, and with a quarter turn it goes round.
   */
  sail?: [x: number, y: number, lead: number];
  /** How many circle the cannon. */
  wasps?: number;
}

/** Seven for each world: the Kitchen, the Sweet Shop, the Seaside and the Orchard. */
// prettier-ignore
export const levels: readonly Level[] = [
  { name: 'First Spoonful',  course: 'swirl',     colours: 3, pace: 1,    clumping: 45, target: 2000, lives: 5, par: 45 },
  { name: 'Lucky Shoe',      course: 'horseshoe', colours: 4, pace: 1.25, clumping: 45, target: 2500, lives: 5, par: 55 },
  { name: 'Sweetheart',      course: 'heart',     colours: 4, pace: 1.4,  clumping: 42, target: 3000, lives: 5, par: 75 },
  { name: 'Under the Crust', course: 'burrow',    colours: 4, pace: 1.55, clumping: 40, target: 3500, lives: 5, par: 85 },
  { name: 'Ribbon Icing',    course: 'ribbon',    colours: 4, pace: 1.6,  clumping: 40, target: 4000, lives: 5, par: 100 },
  { name: 'Pretzel',         course: 'pretzel',   colours: 4, pace: 1.65, clumping: 38, target: 4500, lives: 5, par: 105 },
  { name: 'Two Spoons',      course: 'twins',     colours: 4, pace: 1.1,  clumping: 40, target: 5000, lives: 5, par: 115 },

  { name: 'Rolling Boil',    course: 'swirl',     colours: 4, pace: 1.83, clumping: 42, target: 3500, lives: 4, par: 100, sugar: 16 },
  { name: 'Heartburn',       course: 'heart',     colours: 4, pace: 1.67, clumping: 40, target: 3500, lives: 4, par: 100, sugar: 20 },
  { name: 'The Cellar',      course: 'burrow',    colours: 5, pace: 1.76, clumping: 42, target: 3500, lives: 4, par: 105, sugar: 14 },
  { name: 'Sticky Knot',     course: 'pretzel',   colours: 5, pace: 1.51, clumping: 42, target: 3500, lives: 4, par: 115, sugar: 16 },
  { name: 'Mixed Fruit',     course: 'horseshoe', colours: 6, pace: 2.02, clumping: 50, target: 3500, lives: 4, par: 95, sugar: 10 },
  { name: 'Lattice Top',     course: 'ribbon',    colours: 5, pace: 1.53, clumping: 42, target: 4000, lives: 4, par: 140, sugar: 20 },
  { name: 'Setting Point',   course: 'twins',     colours: 5, pace: 0.96, clumping: 42, target: 4500, lives: 4, par: 140, sugar: 20 },

  { name: 'Low Tide',        course: 'waves',     colours: 4, pace: 2.27, clumping: 42, target: 3500, lives: 4, par: 85, sail: [170, 0, 0] },
  { name: 'Big Fish',        course: 'fish',      colours: 4, pace: 2.6,  clumping: 40, target: 3500, lives: 4, par: 80, sail: [110, 60, 0] },
  { name: 'Starfish',        course: 'starfish',  colours: 4, pace: 2.11, clumping: 40, target: 4000, lives: 4, par: 115, sail: [60, 45, 900], sugar: 12 },
  { name: 'Scallop',         course: 'shell',     colours: 5, pace: 2.39, clumping: 40, target: 4000, lives: 4, par: 105, sail: [140, 60, 900] },
  { name: 'Sandcastle',      course: 'castle',    colours: 5, pace: 1.83, clumping: 40, target: 4000, lives: 4, par: 130, sail: [230, 0, 0], sugar: 12 },
  { name: 'Crab Claws',      course: 'claws',     colours: 4, pace: 1.2,  clumping: 42, target: 4500, lives: 4, par: 100, sail: [0, 190, 0] },
  { name: 'Sailor’s Knot',   course: 'knot',      colours: 5, pace: 1.88, clumping: 38, target: 4500, lives: 4, par: 165, sail: [190, 70, 900], sugar: 15 },

  { name: 'Windfall',        course: 'apple',     colours: 4, pace: 3.13, clumping: 40, target: 4000, lives: 4, par: 100, wasps: 2 },
  { name: 'In Bloom',        course: 'blossom',   colours: 5, pace: 2.27, clumping: 42, target: 4000, lives: 4, par: 125, wasps: 3 },
  { name: 'Honeycomb',       course: 'honeycomb', colours: 5, pace: 2.42, clumping: 40, target: 4500, lives: 4, par: 140, wasps: 3, sugar: 15 },
  { name: 'Butterfly',       course: 'butterfly', colours: 4, pace: 1.25, clumping: 40, target: 4500, lives: 4, par: 125, wasps: 3 },
  { name: 'Toadstool',       course: 'toadstool', colours: 5, pace: 2.09, clumping: 40, target: 4500, lives: 3, par: 155, wasps: 4, sugar: 12 },
  { name: 'Hedge Maze',      course: 'maze',      colours: 6, pace: 1.64, clumping: 42, target: 4500, lives: 3, par: 190, wasps: 4 },
  { name: 'Last Harvest',    course: 'vine',      colours: 5, pace: 1.62, clumping: 38, target: 5000, lives: 3, par: 220, wasps: 4, sugar: 15, sail: [170, 0, 0] },
];
