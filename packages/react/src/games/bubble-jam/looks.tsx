import { field, rules, termsOf, tracksOf } from '@games/bubble-jam';
import { useMemo, type ReactElement } from 'react';
import {
  defineLooks,
  Illustration,
  phrase,
  placed,
  rectangle,
  useLook,
  type Drawing,
} from '../../kit/index.ts';
import { backgroundFor, branded, woodFor, type Table } from './art/background.ts';
import { TEAPOT } from './art/cannon-and-jar.ts';
import { COPPER, PICNIC, POND, STARLIGHT, SUNFLOWER, TURTLE } from './art/earned.ts';
import { marble } from './art/marbles.ts';
import type { Look } from './scene/scene.ts';
import { LANDSCAPE } from './scene/view.ts';

const SAMPLE = rules.start(rules.parseConfig({ mode: 'adventure', level: 1 }), '');
const WOOD = woodFor(termsOf(SAMPLE).course);

function TableCorner({ art }: { art: Table }): ReactElement {
  const drawing = useMemo(
    (): Drawing => ({ ...backgroundFor(tracksOf(SAMPLE), art, LANDSCAPE), box: [0, 0, 300, 260] }),
    [art],
  );
  return <Illustration className="gh-jam-preview" drawing={drawing} />;
}

function Teapot({ art }: { art: Drawing }): ReactElement {
  const { table = WOOD } = useLook<Look>();
  const shapes = [
    { d: rectangle(-120, -120, 240, 240), fill: branded(table.palette)[0] },
    ...art.shapes,
    ...placed(marble('B').shapes, { x: 0, y: 0 }, 0.68),
    ...placed(marble('R').shapes, { x: field.muzzle, y: 0 }),
  ];
  return <Illustration className="gh-jam-teapot" drawing={{ box: [-80, -70, 160, 140], shapes }} />;
}

export default defineLooks(
  {
    id: 'table',
    name: phrase('Background'),
    Preview: TableCorner,
    looks: [
      { id: 'wood', name: phrase('Wood'), art: WOOD },
      { id: 'picnic', name: phrase('Picnic'), tier: 1, art: PICNIC },
      { id: 'pond', name: phrase('Lily pond'), tier: 3, art: POND },
      { id: 'starlight', name: phrase('Starlight'), tier: 5, art: STARLIGHT },
    ],
  },
  {
    id: 'teapot',
    name: phrase('Teapot'),
    Preview: Teapot,
    looks: [
      { id: 'china', name: phrase('China'), art: TEAPOT },
      { id: 'copper', name: phrase('Copper'), tier: 2, art: COPPER },
      { id: 'sunflower', name: phrase('Sunflower'), tier: 4, art: SUNFLOWER },
      { id: 'turtle', name: phrase('Turtle'), tier: 7, art: TURTLE },
    ],
  },
);
