'use client';

import type { GameStorage } from '@games/react';
import { Game2048 } from '@games/react/2048';
import '@games/react/2048.css';
import { game2048 as de } from '@games/react/locales/de';
import { useRouter } from 'next/navigation';
import { startTransition, useActionState, useEffect, type ReactElement } from 'react';
import { CONFIG } from './terms';

/** Rejects on any failure, so that the game never takes an error for an empty save. */
async function api<Answer>(path: string, init?: RequestInit): Promise<Answer> {
  const response = await fetch(`/api/${path}`, init);
  if (!response.ok) throw new Error(`/api/${path} answered ${response.status}.`);
  return response.json();
}

const storage: GameStorage = {
  getItem: (name) => api<string | null>(`save?name=${name}`),
  // With `keepalive`, the last write outlives the page. It has no timeout: the game must hear of a
  // write that arrives late, to send its latest save again.
  setItem: (name, body) => api(`save?name=${name}`, { method: 'PUT', body, keepalive: true }),
};

export function Game({ accountId }: { accountId: string }): ReactElement {
  return (
    <Game2048
      config={CONFIG}
      locale={de}
      storage={storage}
      storageKey={accountId}
      controls={{ undo: false, hint: false, watch: false, modes: false }}
      onNewGame={({ signal }) => api<string>('deal', { method: 'POST', signal })}
      renderEnd={({ status, record }) => {
        const hasWon = status === 'won' || record.moves.some(([, move]) => move === 'continue');
        return hasWon && <Prize record={record} />;
      }}
    />
  );
}

type Claim = { voucher: string } | { refused: string } | { failed: true };

/** Asks the server for a won game's voucher. */
function Prize({ record }: { record: unknown }): ReactElement {
  const router = useRouter();
  const [claim, ask, isAsking] = useActionState(async (): Promise<Claim | null> => {
    try {
      const answer = await api<Claim>('voucher', {
        method: 'POST',
        body: JSON.stringify(record),
        signal: AbortSignal.timeout(15_000),
      });
      // The page lists the account's vouchers.
      router.refresh();
      return answer;
    } catch {
      return { failed: true };
    }
  }, null);
  useEffect(() => startTransition(ask), [ask]);

  return (
    <form className="prize" role="status" action={ask}>
      {!claim || isAsking ? (
        'Wir prüfen dein Spiel …'
      ) : 'voucher' in claim ? (
        <>
          Dein Gutschein <code>{claim.voucher}</code>
        </>
      ) : 'refused' in claim ? (
        'Dieses Spiel konnten wir nicht anerkennen.'
      ) : (
        <>
          Die Prüfung hat nicht geklappt. <button className="button">Gutschein abholen</button>
        </>
      )}
    </form>
  );
}
