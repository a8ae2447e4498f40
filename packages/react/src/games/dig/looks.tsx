import type { ReactElement } from 'react';
import { defineLooks, Illustration, phrase, placed } from '../../kit/index.ts';
import { character } from './art/character.ts';
import { earthIn } from './art/earth.ts';
import { MEADOW, type Ground } from './art/grounds.ts';
import * as grounds from './art/more-grounds.ts';
import * as skins from './art/more-skins.ts';
import { MOLE, type Skin } from './art/skins.ts';
import type { SkinProps } from './custom-skin.ts';
import { useDigLook } from './look.ts';

function Character({ art, isChosen }: { art: Skin; isChosen: boolean }): ReactElement {
  const drawing = character(art, isChosen ? 'cheering' : 'standing', 'plain');
  return <Illustration className="gh-dig-character" drawing={drawing} />;
}

interface LandscapeProps {
  art: Ground;
  isChosen: boolean;
  props: SkinProps;
}

function Landscape({ art, isChosen, props }: LandscapeProps): ReactElement {
  const { skin } = useDigLook(props.skin);
  const { box, shapes } = earthIn([-130, -230, 660, 440], art, { rows: 8, columns: 4 });
  const digger = isChosen ? character(skin, 'digging', 'plain').shapes : [];
  const drawing = { box, shapes: [...shapes, ...placed(digger, { x: 90, y: -70 }, 2.2)] };
  return <Illustration className="gh-dig-preview" drawing={drawing} />;
}

export default defineLooks(
  {
    id: 'skin',
    name: phrase('Character'),
    Preview: Character,
    looks: [
      { id: 'mole', name: phrase('Mole'), art: MOLE },
      { id: 'cat', name: phrase('Cat'), art: skins.CAT },
      { id: 'robot', name: phrase('Robot'), art: skins.ROBOT },
      { id: 'frog', name: phrase('Frog'), art: skins.FROG },
      { id: 'penguin', name: phrase('Penguin'), art: skins.PENGUIN },
      { id: 'rabbit', name: phrase('Rabbit'), art: skins.RABBIT },
      { id: 'panda', name: phrase('Panda'), art: skins.PANDA },
      { id: 'astronaut', name: phrase('Astronaut'), art: skins.ASTRONAUT },
      { id: 'fox', name: phrase('Fox'), tier: 1, art: skins.FOX },
      { id: 'axolotl', name: phrase('Axolotl'), tier: 3, art: skins.AXOLOTL },
      { id: 'wizard', name: phrase('Wizard'), tier: 5, art: skins.WIZARD },
      { id: 'dragon', name: phrase('Dragon'), tier: 7, art: skins.DRAGON },
    ],
  },
  {
    id: 'ground',
    name: phrase('Background'),
    Preview: Landscape,
    looks: [
      { id: 'meadow', name: phrase('Meadow'), art: MEADOW },
      { id: 'desert', name: phrase('Desert'), art: grounds.DESERT },
      { id: 'glacier', name: phrase('Glacier'), art: grounds.GLACIER },
      { id: 'volcano', name: phrase('Volcano'), art: grounds.VOLCANO },
      { id: 'cake', name: phrase('Cake'), art: grounds.CAKE },
      { id: 'moon', name: phrase('Moon'), art: grounds.MOON },
      { id: 'reef', name: phrase('Reef'), tier: 2, art: grounds.REEF },
      { id: 'blossom', name: phrase('Blossom'), tier: 4, art: grounds.BLOSSOM },
      { id: 'city', name: phrase('City'), tier: 6, art: grounds.CITY },
    ],
  },
);
