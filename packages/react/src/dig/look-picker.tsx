import type { ReactElement } from 'react';
import { Sheet } from '../shared/frame/sheet.tsx';
import { useStored } from '../shared/frame/use-stored.ts';
import { Character } from './art/character.tsx';
import { GROUNDS, paintOf, Skyline } from './art/grounds.tsx';
import { SKINS } from './art/skins.tsx';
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
            <Character skin={skin} pose={skin === look.skin ? 'cheering' : 'standing'} />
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
            <div className="gh-dig-preview" style={paintOf(ground)}>
              <Skyline ground={ground} />
              {ground === look.ground && <Character skin={look.skin} pose="digging" />}
            </div>
            <span>{GROUNDS[ground].name}</span>
          </button>
        ))}
      </div>
    </>
  );
}
