import { useSelector } from '@xstate/react';
import { useMemo, useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { dailyOf } from '../daily/daily.ts';
import { formatNumber } from '../figures.ts';
import type { Actor, GameEntry } from '../games/entry.ts';
import { useRules } from '../parts/use-rules.ts';
import { usePosted } from './outbox.ts';
import { boardPage, PostDialog } from './post-dialog.tsx';
import { isWaiting, postName, receiptOf } from './posts.ts';

/** On the end screen of a game that the server would rank. Nothing is sent until it is pressed. */
export function PostOffer(props: { game: GameEntry; actor: Actor }): ReactElement | null {
  const { game, actor } = props;
  const rules = useRules(game);
  const { record, state, present } = useSelector(actor, ({ context }) => context);
  const post = useMemo(() => postName(record), [record]);
  const receipt = usePosted((posted) => posted[post]) ?? receiptOf(post);
  const [isOpen, setOpen] = useState(false);
  const [isRanked] = useState(
    () =>
      dailyOf(rules, record, Date.now()) ??
      (game.leaderboards === 'all' && rules.ranking(record.config)),
  );
  if (!game.leaderboards || !isRanked || record.assisted || present) return null;

  const dialog = (
    <PostDialog
      record={record}
      figure={game.format(rules.score(state))}
      receipt={receipt}
      onClose={setOpen.bind(null, false)}
    />
  );
  return (
    <>
      {receipt && !isOpen ? (
        <a className="gh-button hub-post" href={boardPage(receipt)}>
          Rank {formatNumber(receipt.rank)} · Leaderboard
        </a>
      ) : (
        <button type="button" className="gh-button hub-post" onClick={setOpen.bind(null, true)}>
          {!isOpen && isWaiting(post) ? 'Waiting to be posted' : 'Post score'}
        </button>
      )}
      {isOpen && createPortal(dialog, document.body)}
    </>
  );
}
