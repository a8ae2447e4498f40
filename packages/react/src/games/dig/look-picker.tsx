import type { ReactElement } from 'react';
import {
  ChoiceButton,
  Illustration,
  placed,
  useStored,
  useTranslate,
  type Drawing,
} from '../../kit/index.ts';
import { character } from './art/character.ts';
import { earthIn } from './art/earth.ts';
import { GROUNDS, type GroundName } from './art/grounds.ts';
import { SKINS } from './art/skins.ts';
import type { SkinProps } from './custom-skin.ts';
import { GROUND_NAMES, LOOK, SKIN_NAMES, useLook, type Choice, type Look } from './looks.ts';

export default function LookPicker({ skin: custom }: SkinProps): ReactElement {
  const t = useTranslate();
  const [look, update] = useStored(LOOK);
  const shown = useLook(custom);
  const choose = (change: Partial<Choice>) => (): void => {
    update((now) => ({ ...now, ...change }));
  };

  return (
    <>
      {!custom && (
        <div className="gh-dig-looks" role="group" aria-label={t('Character')}>
          {SKIN_NAMES.map((skin) => (
            <ChoiceButton key={skin} isChosen={skin === look.skin} onChoose={choose({ skin })}>
              <Illustration
                className="gh-dig-character"
                drawing={character(
                  SKINS[skin],
                  skin === look.skin ? 'cheering' : 'standing',
                  'plain',
                )}
              />
              <span>{t(SKINS[skin].name)}</span>
            </ChoiceButton>
          ))}
        </div>
      )}
      <div className="gh-dig-looks gh-dig-grounds" role="group" aria-label={t('Background')}>
        {GROUND_NAMES.map((ground) => (
          <ChoiceButton
            key={ground}
            isChosen={ground === look.ground}
            onChoose={choose({ ground })}
          >
            <Illustration className="gh-dig-preview" drawing={previewOf(ground, shown)} />
            <span>{t(GROUNDS[ground].name)}</span>
          </ChoiceButton>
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
