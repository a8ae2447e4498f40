// The rules, in the help and beside the board.
import type { ReactElement } from 'react';
import { Card, KeyList, MedalList, phrase, useTranslate } from '../../../kit/index.ts';
import type { Parts } from '../by-mode.tsx';
import { formatDepth } from '../text.ts';
import { Tiles } from './art.tsx';
import { useStratum } from './panels.tsx';
import { MEDALS, STRATA } from './strata.ts';

type Note = [tiles: string, text: string];

const RULES: Note[] = [
  ['A', phrase('A capsule gives 20% air.')],
  ['K', phrase('A rock takes three blows, and 20% of your air.')],
  ['B', phrase('A falling block sticks to its colour. Four or more vanish, and give air.')],
];

function Legend({ notes }: { notes: Note[] }): ReactElement {
  const t = useTranslate();
  return (
    <div className="gh-dig-legend">
      {notes.map(([tiles, text]) => (
        <div key={text}>
          <Tiles tiles={tiles} />
          <p className="gh-note">{t(text)}</p>
        </div>
      ))}
    </div>
  );
}

/** The rules of every stratum, and then the idea of this one. */
function useNotes(session: Parts['session']): Note[] {
  const stratum = useStratum(session);
  return stratum === STRATA.topsoil ? RULES : [...RULES, [stratum.tiles, stratum.idea]];
}

export function Aside({ session }: Parts): ReactElement {
  const t = useTranslate();
  return (
    <>
      <Card title={t('Goal')}>
        <p>{t('Go deep, on three lives')}</p>
        <MedalList
          medals={MEDALS.map(([kind, depth]) => ({ kind, score: formatDepth(t, depth) }))}
        />
      </Card>
      <Card title={t('Rules')}>
        <Legend notes={useNotes(session)} />
      </Card>
    </>
  );
}

export function Help({ session }: Parts): ReactElement {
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
