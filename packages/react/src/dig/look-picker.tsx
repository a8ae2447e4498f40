import type { ReactElement } from 'react';
import { placed, type Drawing } from '../shared/canvas/drawing.ts';
import { Illustration } from '../shared/canvas/illustration.tsx';
import { Sheet } from '../shared/frame/sheet.tsx';
import { useStored } from '../shared/frame/use-stored.ts';
import { character } from './art/character.ts';
import { earthIn } from './art/earth.ts';
import { GROUNDS, type GroundName } from './art/grounds.ts';
import { SKINS } from './art/skins.ts';
import { GROUND_NAMES, LOOK, SKIN_NAMES, type Look } from './looks.ts';

export function LookPicker(): ReactElement {
  return (
    <Sheet icon="brush" label="Look" title="Look">
      {() => <Looks />}
    </Sheet>
  );
}

function Looks(): ReactElement {
  const [look, update] = useStored(LOOK);
  const choose = (change: Partial<Look>) => (): void => {
    update((now) => ({ ...now, ...change }));
  };

  return (
    <>
      <div className="gh-dig-looks" role="group" aria-label="Character">
        {SKIN_NAMES.map((skin) => (
          <button
            key={skin}
            type="button"
            className="gh-choice"
            aria-pressed={skin === look.skin}
            onClick={choose({ skin })}
          >
            <Illustration
              className="gh-dig-character"
              drawing={character(skin, skin === look.skin ? 'cheering' : 'standing', 'plain')}
            />
            <span>{SKINS[skin].name}</span>
          </button>
        ))}
      </div>
      <div className="gh-dig-looks gh-dig-grounds" role="group" aria-label="Background">
        {GROUND_NAMES.map((ground) => (
          <button
            key={ground}
            type="button"
            className="gh-choice"
            aria-pressed={ground === look.ground}
            onClick={choose({ ground })}
          >
            <Illustration className="gh-dig-preview" drawing={previewOf(ground, look)} />
            <span>{GROUNDS[ground].name}</span>
          </button>
        ))}
      </div>
    </>
  );
}

function previewOf(ground: GroundName, look: Look): Drawing {
  const { box, shapes } = earthIn([-170, -230, 740, 410], ground, { rows: 8, columns: 4 });
  const digger = ground === look.ground ? character(look.skin, 'digging', 'plain').shapes : [];
  return { box, shapes: [...shapes, ...placed(digger, { x: 90, y: -110 }, 2.2)] };
}
