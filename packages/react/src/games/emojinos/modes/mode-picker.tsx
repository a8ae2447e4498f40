import { levelsOf, rules } from '@games/emojinos';
import { useState, type ReactElement } from 'react';
import {
  Button,
  ChoiceButton,
  formatNumber,
  ModeList,
  ModeOption,
  phrase,
  readLevel,
  Stars,
  useBest,
  useControls,
  useStored,
  useTranslate,
  type GameProps,
} from '../../../kit/index.ts';
import { useViewState } from '../controller.ts';
import { useModeParts } from '../lazy.ts';
import { MakerButton } from '../maker/button.tsx';
import { Tile } from '../tile.tsx';
import { isMadePuzzle, modes, type Choice } from './modes.ts';
import { PROGRESS } from './progress.ts';
import { modeOf, STRENGTHS } from './titles.ts';

const MODES = [
  {
    mode: 'puzzle',
    tile: '🧩',
    name: phrase('Puzzles'),
    about: phrase('Meet a goal with a few tiles'),
  },
  { mode: 'garden', tile: '🌻', name: phrase('Garden'), about: phrase('Score with long chains') },
  {
    mode: 'duel',
    tile: '🦊',
    name: phrase('Duel'),
    about: phrase('Take turns with a bot or a friend'),
  },
  { mode: 'sandbox', tile: '🪄', name: phrase('Sandbox'), about: phrase('Write your own rules') },
] as const;

const BOTS = [
  { mode: 'duel-easy', tile: '🐣', name: STRENGTHS.easy },
  { mode: 'duel-bot', tile: '🐇', name: STRENGTHS.normal },
  { mode: 'duel-hard', tile: '🐻', name: STRENGTHS.hard },
] as const;

/** `version` is that of the rules, if the app has pinned one. */
interface ModePickerProps extends Pick<GameProps, 'version' | 'linkTo'> {
  close: () => void;
}

export default function ModePicker({ version, linkTo, close }: ModePickerProps): ReactElement {
  const t = useTranslate();
  const { config } = useViewState();
  const { choose } = modes.useMode();
  const [{ stars }] = useStored(PROGRESS);
  const best = useBest(rules.ranking({ mode: 'garden' }, version));
  const [shown, show] = useState(isMadePuzzle(config) ? undefined : config.mode);
  // The mode that is chosen then has its title and its goal at once.
  useModeParts(true);

  const aboutStars = useControls().allHelp
    ? t('One star for solving it, two in par, and three with no undo or hint.')
    : t('One star for solving it, two in par, and three with no help.');

  function start(choice: Choice): void {
    choose(choice, modeOf(config));
    close();
  }

  return (
    <>
      <ModeList>
        {MODES.map(({ mode, tile, name, about }) => (
          <ModeOption
            key={mode}
            picture={<Tile tile={tile} />}
            name={t(name)}
            about={t(about)}
            best={mode === 'garden' && best !== undefined ? formatNumber(t, best) : undefined}
            levels={mode === 'puzzle' ? { stars, count: levelsOf(version).length } : undefined}
            isChosen={mode === shown}
            onChoose={() => {
              // Puzzles and duels have more options to choose first.
              if (mode === 'garden' || mode === 'sandbox') start({ mode });
              else show(mode);
            }}
          />
        ))}
      </ModeList>
      <MakerButton
        icon="pencil"
        label={t('Your puzzles')}
        opens="list"
        linkTo={linkTo}
        onPlay={close}
      />
      {shown === 'puzzle' && (
        <LevelMap
          version={version}
          current={config.mode === 'puzzle' ? config.level : undefined}
          onChoose={(level) => {
            start({ mode: 'puzzle', level });
          }}
        />
      )}
      {shown === 'duel' && (
        <>
          <div className="gh-emo-opponents">
            <h3>{t('Against the bot')}</h3>
            <div className="gh-emo-bots" role="group" aria-label={t('Against the bot')}>
              {BOTS.map(({ mode, tile, name }) => (
                <ChoiceButton
                  key={mode}
                  isChosen={mode === modeOf(config)}
                  onChoose={start.bind(null, { mode })}
                >
                  <Tile tile={tile} />
                  <strong>{t(name)}</strong>
                </ChoiceButton>
              ))}
            </div>
          </div>
          <Button onClick={start.bind(null, { mode: 'duel-human' })}>{t('Two players')}</Button>
        </>
      )}
      <p className="gh-note">
        {shown === 'puzzle' ? aboutStars : t('Each mode’s game waits while you play another.')}
      </p>
    </>
  );
}

interface LevelMapProps {
  version: number | undefined;
  current: number | undefined;
  onChoose: (level: number) => void;
}

/** Every level is unlocked. The current or first unsolved one is highlighted. */
function LevelMap({ version, current, onChoose }: LevelMapProps): ReactElement {
  const t = useTranslate();
  const [{ stars }] = useStored(PROGRESS);
  const levels = levelsOf(version).map((level, index) => ({ ...level, number: index + 1 }));
  const chapters = [...new Set(levels.map(({ chapter }) => chapter))];
  const next = current ?? levels.find(({ number }) => !stars[number - 1])?.number;

  return (
    <div className="gh-emo-map">
      {chapters.map((chapter) => (
        <div key={chapter}>
          <h3>{t(chapter)}</h3>
          <ol>
            {levels
              .filter((level) => level.chapter === chapter)
              .map(({ number, name }) => (
                <li key={number}>
                  <button
                    type="button"
                    title={t(name)}
                    aria-label={readLevel(t, number, name, stars[number - 1] ?? 0)}
                    aria-current={number === next || undefined}
                    data-solved={stars[number - 1] ? '' : undefined}
                    onClick={() => {
                      onChoose(number);
                    }}
                  >
                    <strong>{number}</strong>
                    <Stars count={stars[number - 1] ?? 0} />
                  </button>
                </li>
              ))}
          </ol>
        </div>
      ))}
    </div>
  );
}
