import { rules, type Difficulty, type machine } from '@games/dig';
import type { ReactElement } from 'react';
import {
  Button,
  Illustration,
  ModeList,
  ModeOption,
  phrase,
  placed,
  useBest,
  useControls,
  useSelector,
  useStored,
  useTranslate,
  type Drawing,
  type GameSession,
} from '../../kit/index.ts';
import { character } from './art/character.ts';
import { MOLE } from './art/skins.ts';
import { singleTile, Swatch } from './art/tiles.tsx';
import type { DigRecord } from './ghost.ts';
import { modeOf, switchMode, type Mode } from './modes.ts';
import { bestOf, RUNS } from './runs.ts';
import { DIFFICULTY_NAMES, formatDepth, formatTime, shaftName } from './text.ts';

interface Option {
  difficulty: Difficulty;
  about: string;
  /** A sample of its tiles. */
  tiles: string;
}

const OPTIONS: Option[] = [
  { difficulty: 'easy', about: phrase('Three colours, and drills'), tiles: 'GD' },
  { difficulty: 'classic', about: phrase('Four colours, 50 rows'), tiles: 'RY' },
  { difficulty: 'hard', about: phrase('Five colours, rocks, hazards'), tiles: 'PH' },
  { difficulty: 'deep', about: phrase('200 rows that harden'), tiles: 'BK' },
];

/** A block tumbles towards the digger. */
const DESCENT: Drawing = {
  box: [0, -10, 200, 120],
  shapes: [
    ...character(MOLE, 'falling', 'plain').shapes,
    ...placed(singleTile('R').shapes, { x: 122, y: -6 }, 0.82, 0.25),
  ],
};

interface DifficultyPickerProps {
  session: GameSession<typeof machine>;
  close: () => void;
}

export default function DifficultyPicker({
  session: { actor, version },
  close,
}: DifficultyPickerProps): ReactElement {
  const t = useTranslate();
  const config = useSelector(actor, ({ context }) => context.record.config);
  const inPlay = useSelector(actor, ({ context }) => context.record.version);
  const [{ runs }] = useStored(RUNS);
  const current = config.board === undefined ? modeOf(config) : undefined;
  const raced = useControls().newGame && current !== 'descent' ? current : undefined;
  const best = raced && bestOf(runs, raced, inPlay);
  const earlier = raced && bestOf(runs, raced, inPlay - 1);
  const race = (run: DigRecord) => (): void => {
    actor.send({ type: 'restart', seed: run.seed, version: run.version });
    close();
  };
  const choose = (mode: Mode) => (): void => {
    if (mode !== current) switchMode(actor, mode);
    close();
  };
  const deepest = useBest(rules.ranking(rules.parseConfig({ mode: 'descent' })));
  return (
    <>
      <ModeList>
        <ModeOption
          picture={<Illustration className="gh-dig-swatch" drawing={DESCENT} />}
          name={t('Descent')}
          about={t('No bottom. Blocks fall, air runs out')}
          best={deepest === undefined ? undefined : formatDepth(t, deepest)}
          isChosen={current === 'descent'}
          onChoose={choose('descent')}
        />
      </ModeList>
      <ModeList>
        {OPTIONS.map(({ difficulty, ...option }) => (
          <DifficultyOption
            key={difficulty}
            {...option}
            difficulty={difficulty}
            version={version}
            isCurrent={difficulty === current}
            onChoose={choose(difficulty)}
          />
        ))}
      </ModeList>
      {best && (
        <Button icon="cup" onClick={race(best)}>
          {t('Race your best on {name}', { name: shaftName(t, config) })}
        </Button>
      )}
      {earlier && (
        <Button quiet icon="cup" onClick={race(earlier)}>
          {t('Race your record under the earlier rules')}
        </Button>
      )}
      {!config.mode && <p className="gh-note">{t('Each has its own best time.')}</p>}
    </>
  );
}

interface OptionProps extends Option {
  isCurrent: boolean;
  onChoose: () => void;
  version: number;
}

function DifficultyOption({
  difficulty,
  about,
  tiles,
  isCurrent,
  onChoose,
  version,
}: OptionProps): ReactElement {
  const t = useTranslate();
  const best = useBest(rules.ranking({ difficulty }, version));
  return (
    <ModeOption
      picture={<Swatch tiles={tiles} />}
      name={t(DIFFICULTY_NAMES[difficulty])}
      about={t(about)}
      best={best === undefined ? undefined : formatTime(t, best)}
      isChosen={isCurrent}
      onChoose={onChoose}
    />
  );
}
