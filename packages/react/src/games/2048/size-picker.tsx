import { rules, sizes, type Config, type machine } from '@games/2048';
import type { ReactElement } from 'react';
import {
  formatNumber,
  ModeList,
  ModeOption,
  switchGame,
  useBest,
  useSelector,
  useTranslate,
  type GameProps,
  type GameSession,
} from '../../kit/index.ts';
import { sizeName } from './text.ts';

interface SizePickerProps {
  session: GameSession<typeof machine>;
  props: GameProps;
  close: () => void;
}

/**
 * The games on offer: each size's own, or each with the goal that the app has set. A standard game
 * that is given whole sets none, nor does one with a name, which is a mode beside the sizes.
 */
function offeredWith({ config, record, modeName }: GameProps): readonly Config[] {
  const given = (config ??
    (record as { config: unknown } | undefined)?.config ??
    {}) as Partial<Config>;
  const { goal } = given;
  const own = rules.parseConfig(given);
  const isStandard = given.size !== undefined && rules.ranking(own);
  if (goal === undefined || isStandard || modeName !== undefined) return sizes;
  // A board that is full of different tiles holds no higher one.
  const large = sizes.filter(({ size }) => size === own.size || goal <= 2 ** (size * size + 1));
  return large.map((offered) => ({ ...offered, goal }));
}

export default function SizePicker({
  session: { actor },
  props,
  close,
}: SizePickerProps): ReactElement {
  const t = useTranslate();
  const current = useSelector(actor, ({ context }) => context.record.config);
  // An app's own game stands for its size. One with the default goal makes way for the one on offer.
  const isInPlay = ({ size, goal }: Config): boolean =>
    size === current.size && !current.limit && (goal === current.goal || !rules.ranking(current));
  return (
    <>
      <ModeList>
        {offeredWith(props).map((config) => (
          <SizeOption
            key={config.size}
            config={config}
            isCurrent={isInPlay(config)}
            onChoose={() => {
              if (!isInPlay(config)) switchGame(actor, { size: config.size }, config);
              close();
            }}
          />
        ))}
      </ModeList>
      <p className="gh-note">
        {t(
          'Each size’s game waits while you play another. From 6×6 up, each move adds several tiles.',
        )}
      </p>
    </>
  );
}

interface SizeOptionProps {
  config: Config;
  isCurrent: boolean;
  onChoose: () => void;
}

function SizeOption({ config, isCurrent, onChoose }: SizeOptionProps): ReactElement {
  const t = useTranslate();
  const { size, spawns } = config;
  const best = useBest(rules.ranking(config));
  const goal = t('Goal {goal}', { goal: String(config.goal) });
  return (
    <ModeOption
      picture={<Grid size={size} />}
      name={sizeName(size)}
      about={spawns ? `${goal} · ${t('{count} new tiles a move', { count: spawns })}` : goal}
      best={best === undefined ? undefined : formatNumber(t, best)}
      isChosen={isCurrent}
      onChoose={onChoose}
    />
  );
}

function Grid({ size }: { size: number }): ReactElement {
  return (
    <svg className="gh-2048-size" viewBox={`0 0 ${size} ${size}`}>
      {Array.from({ length: size * size }, (_, cell) => (
        <rect
          key={cell}
          x={(cell % size) + 0.09}
          y={Math.floor(cell / size) + 0.09}
          width={0.82}
          height={0.82}
          rx={0.18}
        />
      ))}
    </svg>
  );
}
