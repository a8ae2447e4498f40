import { presentOf } from '@games/core/kit';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { dailyOf } from '../daily/daily.ts';
import { resultText } from '../daily/results.ts';
import { counted } from '../figures.ts';
import type { Actor, GameEntry } from '../games/entry.ts';
import { readHistory } from '../history/entries.ts';
import { CopyButton } from '../parts/copy-button.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { download } from '../parts/download.ts';
import { offersOf, type Offers } from './offers.ts';

interface ShareDialogProps {
  game: GameEntry;
  actor: Actor;
  onClose: () => void;
}

async function gather(game: GameEntry, actor: Actor): Promise<Offers & { result?: string }> {
  const rules = await game.loadRules();
  const present = presentOf(actor.getSnapshot().context);
  const page = new URL('./', location.href).href;
  const day = dailyOf(rules, present.record, Date.now());
  const result = day && resultText(readHistory().entries, day, new URL('../', page).href);
  return { ...(await offersOf({ game, rules, page }, present)), result };
}

export default function ShareDialog({
  game,
  actor,
  onClose,
}: ShareDialogProps): ReactElement | null {
  const [offers, setOffers] = useState<Awaited<ReturnType<typeof gather>>>();
  useEffect(() => {
    void gather(game, actor).then(setOffers);
  }, [game, actor]);
  if (!offers) return null;

  const { deal, watch, result } = offers;
  const toBeat = deal.score === undefined ? '' : `, with your ${game.format(deal.score)} to beat`;
  const moves = counted(presentOf(actor.getSnapshot().context).record.moves.length, 'move');
  return (
    <Dialog title="Share" onClose={onClose}>
      {result && (
        <Offer title="Today’s result" about="A few lines for a chat, with nothing given away.">
          <CopyButton text={result}>Copy result</CopyButton>
        </Offer>
      )}
      <Offer
        title="Try my seed"
        about={
          deal.link
            ? `A friend plays the same game${toBeat}${deal.hasGhost ? ', against your ghost' : ''}.`
            : 'This game is too large to fit in a link.'
        }
      >
        {deal.link && <Link name="Link to try my seed" address={deal.link} />}
      </Offer>
      {watch === undefined && <Offer title="Watch my game" about="Make a move first." />}
      {typeof watch === 'string' && (
        <Offer title="Watch my game" about={`A friend sees the replay of your ${moves}.`}>
          <Link name="Link to watch my game" address={watch} />
        </Offer>
      )}
      {watch instanceof File && (
        <Offer
          title="Watch my game"
          about={`${moves} are too many for a link. A friend opens the file on the History page.`}
        >
          <button type="button" className="gh-button" onClick={download.bind(null, watch)}>
            Save as a file
          </button>
        </Offer>
      )}
    </Dialog>
  );
}

function Offer(props: { title: string; about: string; children?: ReactNode }): ReactElement {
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
        Copy
      </CopyButton>
      {'share' in navigator && (
        <button
          type="button"
          className="gh-button"
          // It is refused when the player closes the system's sheet.
          onClick={() => void navigator.share({ url: address }).catch(() => undefined)}
        >
          Send
        </button>
      )}
    </div>
  );
}
