// The goal and the rules, beside the board.
import type { ReactElement } from 'react';
import { Card, MedalList, phrase, useTranslate } from '../../../kit/index.ts';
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

export function Legend({ notes }: { notes: Note[] }): ReactElement {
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
export function useNotes(session: Parts['session']): Note[] {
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
