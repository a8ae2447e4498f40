import type { ReactElement } from 'react';
import { KeyList, phrase, useTranslate } from '../../../kit/index.ts';
import type { Parts } from '../by-mode.tsx';
import { Legend, useNotes } from './aside.tsx';

export default function Help({ session }: Parts): ReactElement {
  const t = useTranslate();
  return (
    <>
      <p>
        {t(
          'Dig as deep as you can on three lives. Going sideways climbs a block that has room on top, and digs any other. Every 100 m brings something new.',
        )}
      </p>
      <p>
        {t(
          'A block with nothing under it shakes, then drops. When your column turns red, step aside. Each link of a chain gives more air than the last.',
        )}
      </p>
      <Legend notes={useNotes(session)} />
      <KeyList
        keys={[
          [phrase('Step, climb or dig sideways'), '← →', 'A D'],
          [phrase('Dig @move'), phrase('Space'), '↓', 'S'],
          [phrase('Read the rows ahead to a screen reader'), 'B'],
        ]}
        gamepad={[
          [phrase('Step, climb or dig sideways'), phrase('D-pad'), phrase('Left stick')],
          [phrase('Dig @move'), 'A', '↓'],
        ]}
      />
    </>
  );
}
