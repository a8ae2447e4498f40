import { mismatch, readList, readObject, readText } from '@games/core/kit';
import { useMemo } from 'react';
import type { Skin } from './art/skins.ts';

const MAX_SHAPES = 100;
const MAX_PATH_LENGTH = 20_000;

/** An SVG path on a square of 100, with CSS colours. */
interface SkinShape {
  d: string;
  fill?: string;
  stroke?: string;
  /** Of the stroke. */
  width?: number;
}

/** A character of the app's own, facing right. The game adds its eyes, mouth, limbs and tool. */
export interface DigSkin {
  /** CSS colours. */
  body: string;
  feet: string;
  /** Behind the body: ears, a tail. */
  behind?: SkinShape[];
  /** On the body, under the eyes. */
  face?: SkinShape[];
  /** Over all else. */
  hat?: SkinShape[];
}

export interface SkinProps {
  /** Takes the place of the characters that the player can pick. */
  skin?: DigSkin;
}

function readShapes(field: string, input: unknown = []): SkinShape[] {
  return readList(field, input, MAX_SHAPES).map((shape, index) => {
    const at = `${field}[${index}]`;
    const { d, fill, stroke, width = 3 } = readObject(at, shape, ['d', 'fill', 'stroke', 'width']);
    if (typeof width !== 'number' || width < 0)
      throw mismatch(`${at}.width`, 'a number from 0 up', width);
    return {
      d: readText(`${at}.d`, d, MAX_PATH_LENGTH),
      fill: fill === undefined ? fill : readText(`${at}.fill`, fill),
      stroke: stroke === undefined ? stroke : readText(`${at}.stroke`, stroke),
      width,
    };
  });
}

export function readSkin(input: unknown): DigSkin {
  const { body, feet, behind, face, hat } = readObject('skin', input, [
    'body',
    'feet',
    'behind',
    'face',
    'hat',
  ]);
  return {
    body: readText('skin.body', body),
    feet: readText('skin.feet', feet),
    behind: readShapes('skin.behind', behind),
    face: readShapes('skin.face', face),
    hat: readShapes('skin.hat', hat),
  };
}

/** Returns the same object for an equal skin, so that its drawings stay cached. */
export function useCustomSkin(skin: unknown): Skin | undefined {
  const text = skin ? JSON.stringify(readSkin(skin)) : undefined;
  return useMemo(() => (text ? readSkin(JSON.parse(text)) : undefined), [text]);
}
