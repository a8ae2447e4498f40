export interface Size {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Size {
  left: number;
  top: number;
}

export function boxAt({ x = 0, y = 0, width = 0, height = 0 }: Partial<Point & Size>): Box {
  return { left: x - width / 2, top: y - height / 2, width, height };
}

export const middleOf = ({ left, top, width, height }: Box): Point => ({
  x: left + width / 2,
  y: top + height / 2,
});

export const scaleToFit = (chart: Size, room: Size): number =>
  Math.min(room.width / chart.width, room.height / chart.height);
