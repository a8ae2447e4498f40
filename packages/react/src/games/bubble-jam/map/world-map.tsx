import { field, levels, tracksOf } from '@games/bubble-jam';
import { useEffect, useMemo, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import {
  directionKey,
  Illustration,
  phrase,
  readLevel,
  rectangle,
  Stars,
  useLook,
  useStored,
  useTranslate,
  type Drawing,
} from '../../../kit/index.ts';
import { branded, lineOf } from '../art/background.ts';
import { furthestLevel, PROGRESS } from '../modes/modes.ts';
import type { Look } from '../scene/scene.ts';
import { LANDSCAPE } from '../scene/view.ts';
import { hazardsOf } from '../text.ts';
import { LEVELS_IN_WORLD, worldOf } from '../worlds/index.ts';
import { KITCHEN, MAP, ORCHARD, pictureOf, SEASIDE, SWEET_SHOP, type Scenery } from './scenery.ts';

const WORLDS = [
  { name: phrase('Kitchen'), scenery: KITCHEN },
  { name: phrase('Sweet Shop'), scenery: SWEET_SHOP },
  { name: phrase('Seaside'), scenery: SEASIDE },
  { name: phrase('Orchard'), scenery: ORCHARD },
] as const;

const levelsIn = (world: number): number[] =>
  Array.from({ length: LEVELS_IN_WORLD }, (_, index) => world * LEVELS_IN_WORLD + index + 1);

const startOf = (level: number) => ({ mode: 'adventure', level, time: 0 }) as const;

interface WorldMapProps {
  /** The level in play. */
  current: number | undefined;
  onChoose: (level: number) => void;
}

/** One world at a time, with its levels along a road. Clearing a level opens the next. */
export default function WorldMap({ current, onChoose }: WorldMapProps): ReactElement {
  const t = useTranslate();
  const [{ stars }] = useStored(PROGRESS);
  const furthest = Math.min(furthestLevel(stars), levels.length);
  const here = current ?? furthest;
  const isOpen = (level: number): boolean => level > 0 && (level <= furthest || level === current);
  // The level that the caption describes, whose world is the one shown.
  const [shown, show] = useState({ level: here, takesFocus: true });
  const world = worldOf(shown.level);
  const { name, scenery } = WORLDS[world] ?? WORLDS[0];
  const [about = phrase('Three or more of a colour pop.')] = hazardsOf(startOf(shown.level));
  const hasOwnTable = useLook<Look>().table !== undefined;
  const reached = furthest - world * LEVELS_IN_WORLD + 1;
  const picture = useMemo(() => pictureOf(scenery, reached), [scenery, reached]);

  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (shown.takesFocus) button.current?.focus();
  }, [shown]);

  function followRoad(event: KeyboardEvent, from: number): void {
    const direction = directionKey(event.nativeEvent);
    if (!direction) return;
    event.preventDefault();
    const level = from + (direction === 'left' || direction === 'up' ? -1 : 1);
    if (isOpen(level)) show({ level, takesFocus: true });
  }

  return (
    <>
      <div className="gh-jam-worlds" role="group" aria-label={t('Worlds')}>
        {WORLDS.map((each, index) => {
          const own = levelsIn(index);
          const [first = 1] = own;
          const count = own.reduce((sum, level) => sum + (stars[level - 1] ?? 0), 0);
          const most = 3 * own.length;
          const result = own.some(isOpen)
            ? t('{count} of {most} stars', { count, most })
            : t('locked');
          const level = [here, furthest].find((at) => own.includes(at)) ?? first;
          return (
            <button
              key={each.name}
              type="button"
              style={{ background: each.scenery.ground }}
              aria-label={`${t(each.name)}, ${result}`}
              aria-pressed={index === world}
              onClick={show.bind(null, { level, takesFocus: false })}
            >
              <strong>{t(each.name)}</strong>
              <span>{own.some(isOpen) ? `★ ${count}/${most}` : result}</span>
            </button>
          );
        })}
      </div>
      <div className="gh-jam-map">
        <Illustration className="gh-jam-scenery" drawing={picture} />
        <ol aria-label={`${t('Levels')}: ${t(name)}`}>
          {levelsIn(world).map((level, index) => {
            const { x = 0, y = 0 } = scenery.stops[index + 1] ?? {};
            const won = isOpen(level) ? (stars[level - 1] ?? 0) : undefined;
            const describe = show.bind(null, { level, takesFocus: false });
            return (
              <li
                key={level}
                style={{ left: `${(100 * x) / MAP.width}%`, top: `${(100 * y) / MAP.height}%` }}
                onPointerEnter={describe}
              >
                <button
                  ref={level === shown.level ? button : undefined}
                  type="button"
                  disabled={won === undefined}
                  aria-label={readLevel(t, level, levels[level - 1]?.name ?? '', won)}
                  aria-current={level === here || undefined}
                  onFocus={describe}
                  onKeyDown={(event) => {
                    followRoad(event, level);
                  }}
                  onClick={onChoose.bind(null, level)}
                >
                  <strong>{level}</strong>
                  {won !== undefined && <Stars count={won} />}
                </button>
              </li>
            );
          })}
        </ol>
      </div>
      <p className="gh-jam-caption">
        <Illustration className="gh-jam-sketch" drawing={sketchOf(shown.level, scenery)} />
        <strong>{`${shown.level} · ${t(levels[shown.level - 1]?.name ?? '')}`}</strong>
        <span className="gh-note">{t(about)}</span>
        {hasOwnTable && (
          <span className="gh-note">{t('Choose Wood in Look to see each world’s table.')}</span>
        )}
      </p>
    </>
  );
}

/** A level's tracks. */
function sketchOf(level: number, { ground, road }: Scenery): Drawing {
  const [light, , groove] = branded([ground, ground, road]);
  const lines = tracksOf(startOf(level)).map((track) =>
    lineOf(track, LANDSCAPE, 0, track.length, 25),
  );
  return {
    box: [0, 0, field.width, field.height],
    shapes: [
      { d: rectangle(0, 0, field.width, field.height), fill: light },
      { d: lines.join(''), stroke: groove, width: 44 },
    ],
  };
}
