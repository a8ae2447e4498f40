import { isDescent } from '@games/dig';
import type { ReactElement } from 'react';
import {
  BestNote,
  EndScreen,
  EventButton,
  Medal,
  MEDAL_NAMES,
  useBest,
  useEndDelay,
  useRanking,
  useSaveMedal,
  useSelector,
  useTranslate,
} from '../../../kit/index.ts';
import type { Parts } from '../by-mode.tsx';
import { formatDepth } from '../text.ts';
import { MEDALS, STRATUM_DEPTH, stratumOf, topOfStratum } from './strata.ts';
import { CAUSES } from './text.ts';

export default function End({ session, controller }: Parts): ReactElement | null {
  const t = useTranslate();
  const { state, record } = useSelector(session.actor, ({ context }) => context);
  const best = useBest(useRanking());
  const { depth = 0, loss = null } = isDescent(state) ? state : {};
  const [medal] = MEDALS.findLast(([, least]) => depth >= least && !record.assisted) ?? [];
  useSaveMedal(medal !== undefined);
  if (!useEndDelay(controller) || !loss) return null;

  const next = topOfStratum(depth) + STRATUM_DEPTH;
  const result = (
    <>
      <strong>{formatDepth(t, depth)}</strong>
      <span>
        <span>{medal ? t(MEDAL_NAMES[medal]) : t(stratumOf(depth).name)}</span>
        <BestNote score={depth} lead=" · " format={formatDepth.bind(null, t)} />
      </span>
      <span>{t('Next: {name}, at {depth} m', { name: t(stratumOf(next).name), depth: next })}</span>
    </>
  );
  return (
    <EndScreen
      title={t(CAUSES[loss])}
      emblem={medal && <Medal kind={medal} />}
      result={result}
      isFestive={best === depth && depth >= STRATUM_DEPTH && !record.assisted}
    >
      <EventButton event={{ type: 'restart' }} primary>
        {t('Dive again')}
      </EventButton>
    </EndScreen>
  );
}
