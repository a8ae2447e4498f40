const PIXELS_PER_LINE = 16;

/** The pixels that one unit of a wheel event's deltas stands for. */
export const unitOf = ({ deltaMode }: WheelEvent): number =>
  deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE;
