import { useId, type ReactElement, type ReactNode } from 'react';
import { useTranslate } from '../i18n/translate.ts';
import { MOST_STARS } from '../storage/progress.ts';

/** The `ModeOption`s of a game's picker. */
export function ModeList({ children }: { children: ReactNode }): ReactElement {
  return <div className="gh-modes">{children}</div>;
}

interface ModeOptionProps {
  picture: ReactNode;
  name: string;
  /** One line on what the mode is. */
  about: string;
  /** The player's best, formatted. */
  best?: string;
  /** For a mode with levels: the stars won on each, and how many there are. */
  levels?: { stars: number[]; count: number };
  isChosen: boolean;
  onChoose: () => void;
}

export function ModeOption(props: ModeOptionProps): ReactElement {
  const { picture, name, about, best, levels, isChosen, onChoose } = props;
  const t = useTranslate();
  const id = useId();
  const progress = levels
    ? t('{count} of {most} stars', {
        count: levels.stars.slice(0, levels.count).reduce((sum, won) => sum + won, 0),
        most: levels.count * MOST_STARS,
      })
    : best && t('Best {score}', { score: best });
  return (
    <button
      type="button"
      className="gh-choice"
      aria-pressed={isChosen}
      aria-labelledby={`${id}name`}
      aria-describedby={`${id}about ${id}progress`}
      onClick={onChoose}
    >
      <i aria-hidden="true">{picture}</i>
      <strong id={`${id}name`}>{name}</strong>
      <b id={`${id}progress`}>{progress}</b>
      <span id={`${id}about`}>{about}</span>
    </button>
  );
}
