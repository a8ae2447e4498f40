import { describe, expect, test } from 'vitest';
import { COURSES } from './courses.ts';
import { directionOf, distance, field, SPAN } from './field.ts';
import { cannonAt } from './hazards.ts';
import { levels } from './levels.ts';
import { isOpen, placeOn, tracksIn } from './track.ts';

const placesOn = (track, every) =>
  Array.from({ length: Math.floor(track.length / every) }, (_, index) => ({
    ...placeOn(track, index * every),
    at: index * every,
    track,
  }));

describe.each(Object.keys(COURSES))('the %s course', (name) => {
  const tracks = tracksIn(name);

  test('has a level', () => {
    expect(levels.map(({ course }) => course)).toContain(name);
  });

  test('is run at an even speed', () => {
    for (const places of tracks.map((track) => placesOn(track, 500))) {
      const steps = places.slice(1).map((place, index) => distance(place, places[index]));
      expect([Math.min(...steps), Math.max(...steps)]).toEqual([
        expect.closeTo(5, 1),
        expect.closeTo(5, 1),
      ]);
    }
  });

  test('starts out of sight, then stays on the field and clear of the cannon', () => {
    const marginOf = ({ x, y }) => Math.min(x, y, field.width - x, field.height - y);
    const cannons = levels
      .filter(({ course }) => course === name)
      .flatMap((level) => Array.from({ length: 24 }, (_, at) => cannonAt(level, 30 * at)));
    const roomAt = (place) => Math.min(...cannons.map((cannon) => distance(place, cannon)));
    for (const places of tracks.map((track) => placesOn(track, 1000))) {
      expect(marginOf(places[0])).toBeLessThan(-field.bubble / 2);
      expect(Math.min(...places.slice(16).map(marginOf))).toBeGreaterThan(field.bubble / 2);
      expect(Math.min(...places.map(roomAt))).toBeGreaterThan(field.muzzle + field.bubble);
    }
  });

  test('meets itself only where a bridge runs over a tunnel', () => {
    const places = tracks.flatMap((track) => placesOn(track, 1200));
    const isApart = (a, b) => a.track !== b.track || Math.abs(a.at - b.at) > 2 * SPAN;
    const isOver = (a, b) =>
      !isOpen(b.track, b.at) && a.track.bridges.some(([from, to]) => a.at > from && a.at < to);
    const clashes = places.filter((a) =>
      places.some((b) => isApart(a, b) && distance(a, b) < 34 && !isOver(a, b) && !isOver(b, a)),
    );
    expect(clashes.map(({ at }) => at)).toEqual([]);
  });
});

test('every angle points where trigonometry says', () => {
  for (let angle = 0; angle < 3600; angle++) {
    const radians = (angle * Math.PI) / 1800;
    expect(
      distance(directionOf(angle), { x: Math.cos(radians), y: Math.sin(radians) }),
    ).toBeLessThan(1e-12);
  }
});
