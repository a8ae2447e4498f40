import { InputError } from '@games/core';
import { presentOf, type GameActor } from '@games/core/kit';
import { download } from '@games/react/kit';
import { useEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { dailyOf } from '../daily/challenge.ts';
import { shareText } from '../daily/share-day.tsx';
import { summaryStore } from '../daily/summary.ts';
import { getGame, inConfig, type GameEntry } from '../game-list.ts';
import { replayFile } from '../links/files.ts';
import { challengeFragment, watchFragment } from '../links/fragments.ts';
import { phrase, t } from '../translate.ts';
import { CopyButton } from '../ui/copy-button.tsx';
import { Dialog } from '../ui/dialog.tsx';

/** Chat apps cut a longer message off, or refuse it. */
const MAX_LINK_LENGTH = 4000;

const OF_OWN = {
  try: phrase('Try my seed'),
  tryLink: phrase('Link to try my seed'),
  beat: phrase('A friend plays the same game, with your {score} to beat.'),
  race: phrase('A friend plays the same game, with your {score} to beat, against your ghost.'),
  watch: phrase('Watch my game'),
  watchLink: phrase('Link to watch my game'),
  replay: phrase('A friend sees the replay of your {count} [move|moves].'),
};

const OF_OTHER = {
  try: phrase('Try this seed'),
  tryLink: phrase('Link to try this seed'),
  beat: phrase('A friend plays the same game, with {score} to beat.'),
  race: phrase('A friend plays the same game, with {score} to beat, against its ghost.'),
  watch: phrase('Watch this game'),
  watchLink: phrase('Link to watch this game'),
  replay: phrase('A friend sees the replay of its {count} [move|moves].'),
};

interface ShareOptions {
  /** It has no link if the config is too large for one. */
  challenge: { link?: string; score?: number; hasGhost: boolean };
  /** Missing before the first move. A game that is too long for a link is a file. */
  watch?: string | File;
  /** The day's results, if this game is a daily challenge. */
  result?: string;
}

async function createShareOptions(
  game: GameEntry,
  actor: GameActor,
  isOwn: boolean,
): Promise<ShareOptions> {
  const rules = await game.loadRules();
  const { record, state } = presentOf(actor.getSnapshot().context);
  const { seed, config, version, assisted, moves } = record;
  const page = new URL('./', location.href).href;
  const day = isOwn ? dailyOf(rules, record, Date.now()) : undefined;
  const result = day && shareText(summaryStore.getState(), day, new URL('../', page).href);

  const isOver = rules.status(state) !== 'playing';
  // A time means nothing until the finish, nor do the points of a puzzle or a duel.
  const hasPoints = rules.ranking(config) !== undefined && rules.score(state) > 0;
  const isScored = game.best === 'highest' ? hasPoints : isOver;
  const score = isScored ? rules.score(state) : undefined;
  const ghost = game.hasGhosts && isOver ? record : undefined;
  const link = await linkTo(
    page,
    challengeFragment({ seed, config: config as object, version, score, assisted, ghost }),
  );
  const challenge = { link, score, hasGhost: ghost !== undefined };
  if (moves.length === 0) return { challenge, result };

  const watch = await linkTo(page, watchFragment(record));
  const fits = watch !== undefined && watch.length <= MAX_LINK_LENGTH;
  return { challenge, result, watch: fits ? watch : await replayFile(record) };
}

/** Returns `undefined` if the fragment would be too long. */
async function linkTo(page: string, fragment: Promise<string>): Promise<string | undefined> {
  try {
    return page + (await fragment);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

interface ShareDialogProps {
  gameId: string;
  actor: GameActor;
  /** False in someone else's replay. */
  isOwn: boolean;
  onClose: () => void;
}

export default function ShareDialog({
  gameId,
  actor,
  isOwn,
  onClose,
}: ShareDialogProps): ReactElement | null {
  const game = useMemo(
    () => inConfig(getGame(gameId), actor.getSnapshot().context.record.config),
    [gameId, actor],
  );
  const [options, setOptions] = useState<ShareOptions>();
  useEffect(() => {
    void createShareOptions(game, actor, isOwn).then(setOptions);
  }, [game, actor, isOwn]);
  if (!options) return null;

  const { challenge, watch, result } = options;
  const words = isOwn ? OF_OWN : OF_OTHER;
  const invitation =
    challenge.score === undefined
      ? t('A friend plays the same game.')
      : t(challenge.hasGhost ? words.race : words.beat, { score: game.format(challenge.score) });
  const count = presentOf(actor.getSnapshot().context).record.moves.length;
  return (
    <Dialog title={t('Share')} onClose={onClose}>
      {result && (
        <ShareOption
          title={t('Today’s result')}
          about={t('A few lines for a chat, with nothing given away.')}
        >
          <CopyButton text={result}>{t('Copy result')}</CopyButton>
        </ShareOption>
      )}
      <ShareOption
        title={t(words.try)}
        about={challenge.link ? invitation : t('This game is too large to fit in a link.')}
      >
        {challenge.link && <Link name={t(words.tryLink)} address={challenge.link} />}
      </ShareOption>
      {watch === undefined && (
        <ShareOption title={t(words.watch)} about={t('Make a move first.')} />
      )}
      {typeof watch === 'string' && (
        <ShareOption title={t(words.watch)} about={t(words.replay, { count })}>
          <Link name={t(words.watchLink)} address={watch} />
        </ShareOption>
      )}
      {watch instanceof File && (
        <ShareOption
          title={t(words.watch)}
          about={t(
            '{count} moves are too many for a link. A friend opens the file on the History page.',
            { count },
          )}
        >
          <button
            type="button"
            className="gh-button"
            onClick={download.bind(null, document, watch)}
          >
            {t('Save as a file')}
          </button>
        </ShareOption>
      )}
    </Dialog>
  );
}

function ShareOption(props: { title: string; about: string; children?: ReactNode }): ReactElement {
  return (
    <section className="hub-offer" aria-label={props.title}>
      <h3>{props.title}</h3>
      <p className="gh-note">{props.about}</p>
      {props.children}
    </section>
  );
}

function Link({ name, address }: { name: string; address: string }): ReactElement {
  return (
    <div className="hub-link">
      <input
        className="gh-field"
        aria-label={name}
        readOnly
        value={address}
        onFocus={({ target }) => {
          target.select();
        }}
      />
      <CopyButton isPrimary text={address}>
        {t('Copy')}
      </CopyButton>
      {'share' in navigator && (
        <button
          type="button"
          className="gh-button"
          // The promise rejects when the player closes the system's share sheet.
          onClick={() => void navigator.share({ url: address }).catch(() => undefined)}
        >
          {t('Send')}
        </button>
      )}
    </div>
  );
}
