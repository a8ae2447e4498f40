import {
  field,
  levels,
  rules,
  tracksOf,
  type Colour,
  type Config,
  type Mode,
} from '@games/bubble-jam';
import { useState, type ReactElement } from 'react';
import {
  ChoiceButton,
  formatNumber,
  Illustration,
  ModeList,
  ModeOption,
  phrase,
  readLevel,
  rectangle,
  Stars,
  useBest,
  useStored,
  useTranslate,
  type Drawing,
} from '../../../kit/index.ts';
import { branded, lineOf, PALETTES } from '../art/background.ts';
import { rowOf } from '../art/marbles.ts';
import { LANDSCAPE } from '../scene/view.ts';
import { furthestLevel, modes, PROGRESS } from './modes.ts';

interface Choice {
  mode: Mode;
  name: string;
  about: string;
  colours: Colour[];
}

const CHOICES: Choice[] = [
  {
    mode: 'adventure',
    name: phrase('Adventure'),
    about: phrase('Level by level'),
    colours: ['G', 'B'],
  },
  { mode: 'endless', name: phrase('Endless'), about: phrase('Ever faster'), colours: ['R', 'Y'] },
  { mode: 'timed', name: phrase('Timed'), about: phrase('Two minutes'), colours: ['P', 'O'] },
];

const PACES: { pace: Config['pace']; name: string; about: string }[] = [
  { pace: undefined, name: phrase('Normal'), about: phrase('Full speed') },
  { pace: 'relaxed', name: phrase('Relaxed'), about: phrase('Slower, scored apart') },
];

interface ModePickerProps {
  config: Config;
  close: () => void;
}

export default function ModePicker({ config, close }: ModePickerProps): ReactElement {
  const t = useTranslate();
  const { choose } = modes.useMode();
  const [shown, show] = useState(config.mode);
  function start(mode: Mode, level?: number): void {
    choose({ mode, level, variant: config.pace }, config.mode);
    close();
  }

  const aboutStars = config.pace
    ? t('One star for clearing a level, and two with no escape. The third needs the normal pace.')
    : t('One star for clearing a level, two with no escape, and three for that within par.');

  return (
    <>
      <ModeList>
        {CHOICES.map((choice) => (
          <Option
            key={choice.mode}
            {...choice}
            pace={config.pace}
            isChosen={choice.mode === shown}
            onChoose={() => {
              if (choice.mode === 'adventure') show(choice.mode);
              else start(choice.mode);
            }}
          />
        ))}
      </ModeList>
      {shown === 'adventure' && (
        <LevelMap current={config.level} onChoose={start.bind(null, 'adventure')} />
      )}
      {/* A sprint, such as a daily challenge, is the same for everyone. */}
      {!config.sprint && (
        <div className="gh-jam-paces" role="group" aria-label={t('Pace')}>
          {PACES.map(({ pace, name, about }) => (
            <ChoiceButton
              key={name}
              isChosen={pace === config.pace}
              onChoose={() => {
                const { mode, level } = config;
                if (pace !== config.pace) choose({ mode, level, variant: pace }, mode);
              }}
            >
              <strong>{t(name)}</strong> <span>{t(about)}</span>
            </ChoiceButton>
          ))}
        </div>
      )}
      <p className="gh-note">
        {shown === 'adventure' ? aboutStars : t('Each mode’s game waits while you play another.')}
      </p>
    </>
  );
}

interface OptionProps extends Choice, Pick<Config, 'pace'> {
  isChosen: boolean;
  onChoose: () => void;
}

function Option({ mode, name, about, colours, pace, ...button }: OptionProps): ReactElement {
  const t = useTranslate();
  const [{ stars }] = useStored(PROGRESS);
  const best = useBest(mode === 'adventure' ? undefined : rules.ranking({ mode, pace }));
  return (
    <ModeOption
      picture={<Illustration className="gh-jam-row" drawing={rowOf(colours)} />}
      name={t(name)}
      about={t(about)}
      best={best === undefined ? undefined : formatNumber(t, best)}
      levels={mode === 'adventure' ? { stars, count: levels.length } : undefined}
      {...button}
    />
  );
}

const COLUMNS = 5;

interface LevelMapProps {
  current: number | undefined;
  onChoose: (level: number) => void;
}

/** The levels along a winding path. Clearing one opens the next. */
function LevelMap({ current, onChoose }: LevelMapProps): ReactElement {
  const t = useTranslate();
  const [{ stars }] = useStored(PROGRESS);
  const furthest = furthestLevel(stars);

  return (
    <ol className="gh-jam-map" aria-label={t('Levels')}>
      {levels.map(({ name, course }, index) => {
        const [number, won] = [index + 1, stars[index] ?? 0];
        const isOpen = number <= furthest || number === current;
        const row = Math.floor(index / COLUMNS);
        const column = row % 2 === 0 ? index % COLUMNS : COLUMNS - 1 - (index % COLUMNS);
        const direction = number % COLUMNS === 0 ? 'down' : row % 2 === 0 ? 'right' : 'left';
        return (
          <li
            key={name}
            style={{ gridArea: `${row + 1} / ${column + 1}` }}
            data-way={number < levels.length ? direction : undefined}
          >
            <button
              type="button"
              title={t(name)}
              disabled={!isOpen}
              aria-label={readLevel(t, number, name, isOpen ? won : undefined)}
              aria-current={number === (current ?? furthest) || undefined}
              onClick={() => {
                onChoose(number);
              }}
            >
              <Illustration
                className="gh-jam-sketch"
                drawing={thumbnailOf(number, branded(PALETTES[course]))}
              />
              <strong>{number}</strong>
              <Stars count={won} />
            </button>
          </li>
        );
      })}
    </ol>
  );
}

function thumbnailOf(level: number, [light, , groove]: string[]): Drawing {
  const lines = tracksOf({ mode: 'adventure', level, time: 0 }).map((track) =>
    lineOf(track, LANDSCAPE, 0, track.length, 40),
  );
  return {
    box: [0, 0, field.width, field.height],
    shapes: [
      { d: rectangle(0, 0, field.width, field.height), fill: light },
      { d: lines.join(''), stroke: groove, width: 40 },
    ],
  };
}
