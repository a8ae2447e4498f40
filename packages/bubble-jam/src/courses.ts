/** From one distance along a track to another, in the field's units. */
export type Stretch = [from: number, to: number];

export interface TrackPlan {
  /** From outside the field to the hole, as x, y, x, y and so on. */
  corners: number[];
  /** How far before and after each corner the bend reaches, where there is room. */
  bend: number;
  /** No shot can reach a bubble here. */
  tunnels?: Stretch[];
  /** Where the track runs over one of its own tunnels. */
  bridges?: Stretch[];
}

/** Each course is one track, or two. */
// prettier-ignore
export const COURSES = {
  swirl: [{
    corners: [-40,52, 908,52, 908,668, 52,668, 52,140, 820,140, 820,580, 140,580, 140,232, 366,232],
    bend: 250,
  }],
  horseshoe: [{
    corners: [56,760, 56,52, 904,52, 904,664, 804,664, 804,144, 156,144, 156,664, 256,664, 256,236, 704,236, 704,560],
    bend: 260,
  }],
  heart: [{
    corners: [380,770, 935,380, 900,40, 570,40, 480,150, 390,40, 60,40, 25,380, 400,650, 835,345, 812,128, 612,128, 480,270, 348,128, 148,128, 122,345, 300,470],
    bend: 200,
  }],
  burrow: [{
    corners: [1000,664, 56,664, 56,56, 904,56, 904,568, 152,568, 152,152, 808,152, 808,468, 650,468],
    bend: 110,
    tunnels: [[1750, 2090], [3880, 4120]],
  }],
  ribbon: [{
    corners: [-40,60, 130,60, 130,240, 270,240, 270,56, 410,56, 410,200, 550,200, 550,56, 690,56, 690,240, 800,240, 800,56, 908,56, 908,664, 800,664, 800,480, 690,480, 690,664, 550,664, 550,520, 410,520, 410,664, 270,664, 270,480, 165,480, 165,664, 56,664, 56,360, 200,360],
    bend: 70,
  }],
  pretzel: [{
    corners: [640,-40, 640,60, 56,60, 56,200, 904,200, 904,52, 744,52, 744,668, 904,668, 904,520, 56,520, 56,668, 216,668, 216,330],
    bend: 80,
    tunnels: [[1404, 1476], [2254, 2326], [3312, 3384]],
    bridges: [[1910, 2030], [2760, 2880], [3818, 3938]],
  }],
  twins: [
    { corners: [-40,52, 908,52, 908,580, 140,580, 140,228, 716,228, 716,404], bend: 170 },
    { corners: [1000,668, 52,668, 52,140, 820,140, 820,492, 244,492, 244,316], bend: 170 },
  ],
} satisfies Record<string, TrackPlan[]>;

export type CourseName = keyof typeof COURSES;
