// The parts around a Descent's board.
import type { ReactElement } from 'react';
import {
  Card,
  EventButton,
  Instructions,
  KeyList,
  MedalList,
  phrase,
  ScoreBox,
  TopTen,
  useBest,
  useRanking,
  useSelector,
  useTranslate,
} from '../../../kit/index.ts';
import type { Parts } from '../by-mode.tsx';
import { formatDepth } from '../text.ts';
import { Tiles } from './art.tsx';
import { useDescent } from './board.tsx';
import { MEDALS } from './end.tsx';
import { STRATA, stratumOf } from './strata.ts';

export function Scores({ session }: Parts): ReactElement {
  const t = useTranslate();
  const ranking = useRanking();
  const best = useBest(ranking);
  const depth = useDescent(session, (state) => state.depth) ?? 0;
  return (
    <dl className="gh-scores">
      <ScoreBox name={t('Depth')} figure={formatDepth(t, depth)} />
      {ranking && (
        <ScoreBox name={t('Best')} figure={best === undefined ? '–' : formatDepth(t, best)} />
      )}
    </dl>
  );
}

const useStratum = (session: Parts['session']): typeof STRATA.topsoil =>
  useDescent(session, ({ depth }) => stratumOf(depth)) ?? STRATA.topsoil;

export function Subtitle({ session }: Parts): ReactElement {
  const t = useTranslate();
  return <span>{t(useStratum(session).name)}</span>;
}

export function FirstLine(): ReactElement {
  const t = useTranslate();
  return (
    <Instructions
      touch={t('Use the buttons, or hold a column to dig down it.')}
      keys={t('The arrows dig and climb. Mind your air, and your head.')}
    />
  );
}

export function Tools({ session }: Parts): ReactElement {
  const t = useTranslate();
  const seed = useSelector(session.actor, ({ context }) => context.record.seed);
  return (
    <>
      <EventButton icon="again" event={{ type: 'restart', seed }}>
        {t('Retry')}
      </EventButton>
      <TopTen mode={t('Descent')} format={formatDepth.bind(null, t)} />
    </>
  );
}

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
