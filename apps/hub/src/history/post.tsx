import type { GameRecord, Rules } from '@games/core';
import { useCallback, type ReactElement } from 'react';
import type { GameEntry } from '../game-list.ts';
import type { HistoryEntry } from '../keys.ts';
import { unpackRecord } from '../links/packed-record.ts';
import { PostScore } from '../scores/post-score.tsx';
import { getReplay } from './database.ts';
import { entryName } from './entries.ts';
import { useHistory } from './read.ts';

interface PostEntryProps {
  game: GameEntry;
  /** A finished game. */
  entry: HistoryEntry;
}

/** Offers to post a game of the history, if the server would rank it. */
export default function PostEntry({ game, entry }: PostEntryProps): ReactElement | undefined {
  const name = entryName(entry);
  const { value } = useHistory(
    useCallback(async (): Promise<{ rules: Rules; record: GameRecord }> => {
      const [rules, packed = ''] = await Promise.all([game.loadRules(), getReplay(name)]);
      return { rules, record: await unpackRecord(packed) };
    }, [game, name]),
  );
  return value && <PostScore game={game} {...value} score={entry.score} result={entry.result} />;
}
