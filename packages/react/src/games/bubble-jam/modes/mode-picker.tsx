import { levels, rules, type Colour, type Config, type Mode } from '@games/bubble-jam';
import { lazy, useState, type ReactElement } from 'react';
import {
  ChoiceButton,
  formatNumber,
  Illustration,
  LazyBoundary,
  ModeList,
  ModeOption,
  phrase,
  useBest,
  useStored,
  useTranslate,
} from '../../../kit/index.ts';
import { rowOf } from '../art/marbles.ts';
import { modes, PROGRESS } from './modes.ts';

const WorldMap = /* @__PURE__ */ lazy(() => import('../map/world-map.tsx'));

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
    <div className="gh-jam-picker" data-mode={shown}>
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
        <LazyBoundary>
          <WorldMap current={config.level} onChoose={start.bind(null, 'adventure')} />
        </LazyBoundary>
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
    </div>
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
