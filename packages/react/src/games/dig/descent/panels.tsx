// The parts around a Descent's board.
import type { ReactElement } from 'react';
import {
  formatNumber,
  Instructions,
  ScoreBox,
  useBest,
  useRanking,
  useTranslate,
} from '../../../kit/index.ts';
import type { Parts } from '../by-mode.tsx';
import { formatDepth } from '../text.ts';
import { useDescent } from './board.tsx';
import { STRATA, stratumOf } from './strata.ts';

export function Scores({ session }: Parts): ReactElement {
  const t = useTranslate();
  const ranking = useRanking();
  const best = useBest(ranking);
  const depth = useDescent(session, (state) => state.depth) ?? 0;
  // Four digits and the unit do not fit beside the board of a phone that is held sideways.
  const figureOf = (metres: number): string =>
    (metres < 1000 ? formatDepth : formatNumber)(t, metres);
  return (
    <dl className="gh-scores">
      <ScoreBox name={t('Depth')} figure={figureOf(depth)} />
      {ranking && <ScoreBox name={t('Best')} figure={best === undefined ? '–' : figureOf(best)} />}
    </dl>
  );
}

export const useStratum = (session: Parts['session']): typeof STRATA.topsoil =>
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
