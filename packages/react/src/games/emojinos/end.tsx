import { levels, rules } from '@games/emojinos';
import type { ReactElement } from 'react';
import {
  BestNote,
  Button,
  EndScreen,
  EventButton,
  formatNumber,
  Medal,
  Stars,
  switchGame,
  useControls,
  useIsWatched,
  useSaveMedal,
  useTranslate,
} from '../../kit/index.ts';
import type { EmojinosPartProps } from './board.tsx';
import { useEmojinos, useSnapshot, useViewState } from './controller.ts';
import { useMadeParts } from './lazy.ts';
import type { Links } from './maker/send.tsx';
import { isMadePuzzle } from './modes/modes.ts';
import { starsOf } from './modes/progress.ts';
import { levelOf, playerName, type PuzzleConfig } from './modes/titles.ts';
import { endTitle } from './speech.ts';
import { readNextMedal } from './text.ts';
import { Tile } from './tile.tsx';
import { isAgainstBot, medalOf, nextMedalOf } from './view-state.ts';

export function End({ props }: EmojinosPartProps): ReactElement | null {
  const t = useTranslate();
  const view = useViewState();
  const { config, position } = view;
  const title = endTitle(t, view);
  // An end screen would cover a full sandbox, which the player can still erase.
  if (config.mode === 'sandbox') return null;
  if (config.mode === 'puzzle') return <PuzzleEnd title={title} config={config} links={props} />;
  if (position.medals) return <GardenEnd title={title} />;

  const isDuel = config.mode === 'duel';
  const isWon = rules.status(position) === 'won' || (isDuel && !isAgainstBot(config));
  const result = (
    <>
      <strong>{position.players.map(({ score }) => score).join(' – ')}</strong>
      <span>{position.players.map((_, player) => playerName(t, config, player)).join(' – ')}</span>
    </>
  );
  return (
    <EndScreen
      title={title}
      emblem={<Emblem tile={isWon ? (isDuel ? '🏆' : '🌻') : '🍂'} />}
      result={isDuel ? result : undefined}
      isFestive={isWon}
    >
      <EventButton event={{ type: 'restart' }} primary>
        {t('Play again')}
      </EventButton>
    </EndScreen>
  );
}

function Emblem({ tile }: { tile: string }): ReactElement {
  return (
    <div className="gh-emo-emblem">
      <Tile tile={tile} />
    </div>
  );
}

function GardenEnd({ title }: { title: string }): ReactElement {
  const t = useTranslate();
  const view = useViewState();
  const { position } = view;
  const score = rules.score(position);
  const medal = medalOf(view);
  useSaveMedal(medal !== undefined);
  const isWon = rules.status(position) === 'won';
  const hasTiles = position.players[0]?.hand.some((tile) => tile !== null);
  const result = (
    <>
      <strong>{formatNumber(t, score)}</strong>
      <span>
        <span>{hasTiles ? t('No room left') : t('No tiles left')}</span>
        <BestNote score={score} lead=" · " />
      </span>
      {nextMedalOf(view) && <span>{readNextMedal(t, view)}</span>}
    </>
  );

  return (
    <EndScreen
      title={title}
      emblem={medal ? <Medal kind={medal.kind} /> : <Emblem tile={isWon ? '🌻' : '🍂'} />}
      result={result}
      isFestive={medal !== undefined}
    >
      <EventButton event={{ type: 'restart' }} primary>
        {t('Play again')}
      </EventButton>
    </EndScreen>
  );
}

function PuzzleEnd(props: { title: string; config: PuzzleConfig; links: Links }): ReactElement {
  const { title, config, links } = props;
  const { level } = config;
  const t = useTranslate();
  const { actor } = useEmojinos();
  const { position } = useViewState();
  const earned = useSnapshot(starsOf);
  const isSolved = earned > 0;
  const stars = useIsWatched() ? 0 : earned;
  const placed = useSnapshot(({ context }) => context.record.moves.length);
  const isMade = isMadePuzzle(config);
  const made = useMadeParts(isMade);
  const hasNext = useControls().nextLevel && stars > 0 && level > 0 && level < levels.length;
  const result = (
    <>
      <strong>
        <Stars count={stars} />
      </strong>
      <span>
        {isSolved
          ? `${t('{count} [tile|tiles]', { count: placed })} · ${t('par {par}', { par: levelOf(config, position).par })}`
          : t('The goal is not met.')}
      </span>
    </>
  );

  const again = (isPrimary: boolean): ReactElement => (
    // The latest version may have another puzzle at this level.
    <EventButton event={{ type: 'restart', version: position.version }} primary={isPrimary}>
      {stars > 0 ? t('Play again') : t('Try again')}
    </EventButton>
  );

  return (
    <EndScreen title={title} result={result}>
      {!isSolved && <EventButton event={{ type: 'undo' }}>{t('Take back')}</EventButton>}
      {isMade && made ? (
        <made.EndButtons {...links} isSolved={stars > 0} again={again} />
      ) : (
        again(!hasNext)
      )}
      {hasNext && (
        <Button
          onClick={() => {
            switchGame(actor, { mode: 'puzzle', level: level + 1 });
          }}
          primary
        >
          {t('Next level')}
        </Button>
      )}
    </EndScreen>
  );
}
