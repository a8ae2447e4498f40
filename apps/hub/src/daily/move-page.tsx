import { InputError } from '@games/core';
import { useState, type ReactElement } from 'react';
import { formatList, formatNumber } from '../format.ts';
import { announceChange } from '../history/database.ts';
import { askToPersistIfDue } from '../history/persistence.ts';
import { useHistory } from '../history/read.ts';
import { phrase, t } from '../translate.ts';
import { CopyButton } from '../ui/copy-button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Page } from '../ui/page.tsx';
import { useNow } from '../ui/use-now.ts';
import { readCode, writeCode, type Progress } from './code.ts';
import { gainsOf, NOTHING, readProgress, takeProgress } from './progress.ts';
import { currentStreak, joinStreaks, lengthOf, type Streak } from './streaks.ts';

function tryCode(text: string): Progress | InputError {
  try {
    return readCode(text);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

export default function MovePage(): ReactElement {
  const { value: ours, error } = useHistory(readProgress);
  const [offer, setOffer] = useState(() => (location.hash ? tryCode(location.hash) : undefined));
  const [typed, setTyped] = useState('');
  function close(): void {
    setOffer(undefined);
    history.replaceState(null, '', location.pathname);
  }

  return (
    <Page className="hub-move">
      <div className="hub-heading">
        <h1>{t('Move your progress')}</h1>
        <p className="gh-note">
          {t(
            'A code takes your streak, stars, bests and medals to another device. It needs no account, and both devices keep all that they have.',
          )}
        </p>
      </div>
      <section className="hub-panel" aria-labelledby="hub-from" aria-busy={!ours && !error}>
        <h2 id="hub-from">{t('From this device')}</h2>
        {ours && <OwnCode code={writeCode(ours)} />}
        {error && <p role="alert">{t('Your progress did not open. {cause}', { cause: error })}</p>}
      </section>
      <form
        className="hub-panel"
        aria-labelledby="hub-to"
        onSubmit={(event) => {
          event.preventDefault();
          setOffer(tryCode(typed));
        }}
      >
        <h2 id="hub-to">{t('To this device')}</h2>
        <label>
          <span className="gh-note">{t('The code or link from your other device')}</span>
          <textarea
            className="gh-field"
            rows={3}
            required
            autoCapitalize="characters"
            autoComplete="off"
            autoCorrect="off"
            spellCheck={false}
            value={typed}
            onChange={({ target }) => {
              setTyped(target.value);
            }}
          />
        </label>
        <button className="gh-button">{t('Open code')}</button>
      </form>
      {offer instanceof InputError ? (
        <Dialog title={t('This code does not work')} onClose={close}>
          <p role="alert">{t('{cause} Nothing here has changed.', { cause: offer.message })}</p>
        </Dialog>
      ) : (
        offer && ours && <Offer theirs={offer} ours={ours} onClose={close} />
      )}
    </Page>
  );
}

function OwnCode({ code }: { code: string }): ReactElement {
  const progress = readCode(code);
  if (describeGains(progress, NOTHING) === '') {
    return (
      <>
        <p>{t('Nothing to move yet. Your code will be here after your first game.')}</p>
        <a className="gh-button" href="../">
          {t('Choose a game')}
        </a>
      </>
    );
  }
  const grouped = code.replace(/.{5}(?=.)/g, '$& ');
  return (
    <>
      <Figures progress={progress} />
      <div className="hub-row">
        <CopyButton
          text={new URL(`./#${code}`, location.href).href}
          shareAs={t('Send link')}
          isPrimary
        >
          {t('Copy link')}
        </CopyButton>
        <CopyButton text={grouped}>{t('Copy code')}</CopyButton>
      </div>
      <code translate="no">{grouped}</code>
      <p className="gh-note">
        <span>{`${t('It holds the results of your last 31 days of play, and no replays.')} `}</span>
        <a href="../history/">{t('An export holds everything.')}</a>
      </p>
    </>
  );
}

function streakLength(streaks: Streak[], now: number): number {
  const streak = currentStreak(joinStreaks(streaks), now);
  return streak ? lengthOf(streak) : 0;
}

function Figures({ progress }: { progress: Progress }): ReactElement {
  const { streaks, stars, bests, medals } = gainsOf(progress, NOTHING);
  const streak = streakLength(streaks, useNow());
  const figures = {
    [t('Streak')]: streak,
    [t('Stars')]: stars,
    [t('Bests')]: bests.length,
    [t('Medals')]: medals,
  };
  return (
    <dl className="hub-holds">
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{formatNumber(figure)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Such as "3 finished dailies, 12 stars and 1 best score". Empty if nothing is new. */
function describeGains(theirs: Progress, ours: Progress): string {
  const { streaks, marks, stars, bests, medals } = gainsOf(theirs, ours);
  const daysIn = (all: Streak[]): number =>
    joinStreaks(all).reduce((sum, streak) => sum + lengthOf(streak), 0);
  const counts = Object.entries({
    [phrase('{count} played [day|days]')]:
      daysIn([...ours.streaks, ...streaks]) - daysIn(ours.streaks),
    [phrase('{count} finished [daily|dailies]')]: marks.length,
    [phrase('{count} [star|stars]')]: stars,
    [phrase('{count} best [score|scores]')]: bests.length,
    [phrase('{count} [medal|medals]')]: medals,
  });
  return formatList(counts.flatMap(([text, count]) => (count > 0 ? t(text, { count }) : [])));
}

interface OfferProps {
  theirs: Progress;
  ours: Progress;
  onClose: () => void;
}

/** Says what a code holds and what it would add, before anything is stored. */
function Offer({ theirs, ours, onClose }: OfferProps): ReactElement {
  /** Once it has been taken. */
  const [problems, setProblems] = useState<string[]>();
  const gains = describeGains(theirs, ours);
  const streak = streakLength([...ours.streaks, ...theirs.streaks], useNow());

  function take(): void {
    setProblems(takeProgress(theirs, ours));
    askToPersistIfDue();
    announceChange();
  }

  function status(): string {
    if (problems?.length) return [t('Not all of it was added.'), ...problems].join(' ');
    if (problems)
      return streak > 0
        ? t('Added. Your streak of {count} [day|days] goes on from here.', { count: streak })
        : t('Added.');
    if (!gains) return t('This device has all of it already.');
    return streak > 0
      ? t('New here: {gains}. Your streak will be {count} [day|days].', { gains, count: streak })
      : t('New here: {gains}.', { gains });
  }

  return (
    <Dialog title={t('This code holds')} onClose={onClose}>
      <Figures progress={theirs} />
      <div role="status">
        <p key={status()}>{status()}</p>
      </div>
      {gains && !problems ? (
        <button type="button" className="gh-button gh-primary" onClick={take}>
          {t('Add to this device')}
        </button>
      ) : (
        <a className="gh-button" href="../" ref={problems && focus}>
          {t('Go to the games')}
        </a>
      )}
    </Dialog>
  );
}

function focus(element: HTMLElement | null): void {
  element?.focus();
}
