import { rules, type machine } from '@games/2048';
import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import {
  ChoiceButton,
  switchGame,
  useBest,
  useTranslate,
  type GameSession,
} from '../../kit/index.ts';
import { sizeName } from './text.ts';

const SIZES = [3, 4, 5, 6, 7, 8];

interface SizePickerProps {
  session: GameSession<typeof machine>;
  close: () => void;
}

export default function SizePicker({ session: { actor }, close }: SizePickerProps): ReactElement {
  const t = useTranslate();
  const current = useSelector(actor, ({ context }) => context.state.size);
  return (
    <>
      <div className="gh-2048-sizes">
        {SIZES.map((size) => (
          <SizeOption
            key={size}
            size={size}
            isCurrent={size === current}
            onChoose={() => {
              if (size !== current) switchGame(actor, { size });
              close();
            }}
          />
        ))}
      </div>
      <p className="gh-note">{t('Each size’s game waits while you play another.')}</p>
    </>
  );
}

interface SizeOptionProps {
  size: number;
  isCurrent: boolean;
  onChoose: () => void;
}

function SizeOption({ size, isCurrent, onChoose }: SizeOptionProps): ReactElement {
  const t = useTranslate();
  const config = rules.parseConfig({ size });
  const best = useBest(rules.ranking(config));
  return (
    <ChoiceButton isChosen={isCurrent} onChoose={onChoose}>
      <svg viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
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
      <strong>{sizeName(size)}</strong>{' '}
      <span>
        {best === undefined
          ? t('Goal {goal}', { goal: String(config.goal) })
          : t('Best {score}', { score: best })}
      </span>
    </ChoiceButton>
  );
}
