import { gamesInPlay, ownGames, type GameInPlay } from '@games/react/storage';
import { dayOfSeed } from 'dailies';
import { useCallback, type ReactElement } from 'react';
import { hasRooms } from '../address.ts';
import { dayOf } from '../calendar.ts';
import { DailyPanel, isDailyOf } from '../daily/daily-panel.tsx';
import { streakAt, useSummary } from '../daily/summary.ts';
import { games, loadAddedGames } from '../game-list.ts';
import { STORAGE_KEY } from '../keys.ts';
import { ModeLinks } from '../modes/mode-links.tsx';
import { levelsIn, readProgress, type GameProgress } from '../modes/progress.ts';
import { JoinForm } from '../rooms/join-form.tsx';
import { scoreServer } from '../scores/server.ts';
import { SettingsButton } from '../settings/settings-button.tsx';
import { suspendOn } from '../suspend.ts';
import { t } from '../translate.ts';
import { GamePicture, Thumbnail } from '../ui/game-picture.tsx';
import { Icon } from '../ui/toolbar.tsx';
import { useNow } from '../ui/use-now.ts';
import { useStorage } from '../ui/use-storage.ts';
import { nextUp, type Suggestion } from './next-up.ts';
import { OtherGames } from './other-games.tsx';

const PLAY_ICON = 'M9 6v12l9.5-6z';
const FORWARD_ICON = 'm9.5 5.5 6.5 6.5-6.5 6.5';

const readAddedGames = suspendOn(loadAddedGames().catch(() => []));

/** Whether the game's page resumes this save with no query or fragment. */
const isMainSave = ({ props }: GameInPlay): boolean => Object.keys(props).length === 0;

/** Such a daily is resumed from its day, here or in the calendar. */
const hasTwist = ({ seed, props }: GameInPlay): boolean =>
  props.config !== undefined && dayOfSeed(seed) !== undefined;

/** All that it shows is read from localStorage before the first paint, so nothing moves later. */
export default function HomePage(): ReactElement {
  const added = readAddedGames();
  const { inPlay, progress } = useStorage(
    useCallback(() => {
      const own = ownGames(STORAGE_KEY, added);
      return {
        inPlay: gamesInPlay(STORAGE_KEY, added),
        progress: games.map((game) => readProgress(game, own)),
      };
    }, [added]),
  );
  const now = useNow();
  const summary = useSummary();
  const day = dayOf(now);
  const begun = inPlay.filter((save) => isDailyOf(day, save));
  const next = nextUp(progress, {
    now,
    streak: streakAt(summary, now),
    done: Object.keys(summary.results[day] ?? {}),
    begun,
  });
  const others = inPlay.filter(
    (save) => !isMainSave(save) && !hasTwist(save) && !begun.includes(save),
  );

  return (
    <div className="hub-page hub-home">
      <header className="hub-bar">
        <p className="hub-logo">
          <img src="icon.svg" alt="" width={28} height={28} />
          <span className="hub-logo-name">Game Hub</span>
        </p>
        {scoreServer() && (
          <a className="hub-tool" href="scores/">
            {t('Scores')}
          </a>
        )}
        <a className="hub-tool" href="history/">
          {t('History')}
        </a>
        <a className="hub-tool" href="embed/">
          {t('Embed')}
        </a>
        <SettingsButton />
      </header>
      <main>
        <div className="hub-welcome">
          <div>
            <h1>
              <span>{`${t('Small games,')} `}</span>
              <em>{t('one more go.')}</em>
            </h1>
            <p className="hub-lead">{t('No account and no ads. Your games wait here for you.')}</p>
          </div>
          <Next {...next} />
        </div>
        <ul className="hub-cards">
          {progress.map((each) => (
            <Card
              key={each.game.id}
              progress={each}
              isInPlay={inPlay.some((save) => save.game === each.game.id && isMainSave(save))}
            />
          ))}
        </ul>
        <DailyPanel now={now} begun={begun} />
        <OtherGames saved={others} />
        {hasRooms() && <JoinForm />}
      </main>
    </div>
  );
}

function Next({ game, reason, what, address }: Suggestion): ReactElement {
  return (
    <a className="hub-next" href={address}>
      <Thumbnail game={game} />
      <span>
        <small>{reason}</small> <strong>{game.name}</strong> <span>{what}</span>
      </span>
      <Icon path={PLAY_ICON} />
    </a>
  );
}

function Card({ progress, isInPlay }: { progress: GameProgress; isInPlay: boolean }): ReactElement {
  const { game, isNew } = progress;
  const firstLevel = isNew ? levelsIn(progress)?.address : undefined;
  return (
    <li>
      <a className="hub-card" href={firstLevel ?? `${game.id}/`}>
        <GamePicture game={game} />
        <h2>{game.name}</h2>
        <p>{t(game.tagline)}</p>
        <span>
          <span>{isInPlay ? t('Continue') : t('Play')}</span>
          <Icon path={FORWARD_ICON} />
        </span>
      </a>
      <ModeLinks progress={progress} />
    </li>
  );
}
