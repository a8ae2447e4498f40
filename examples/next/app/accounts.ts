// Stands in for a shop's sign-in and database: it asks for no password, and forgets all on a restart.
import { cookies } from 'next/headers';

export interface Account {
  id: string;
  name: string;
  /** What the game stores. The server never reads it. */
  save?: string;
  /** Each seed that was dealt, with the code of its voucher once it is won. */
  deals: Map<string, { voucher?: string }>;
}

// Next.js gives pages and route handlers each their own copy of a module.
const shared = globalThis as { accounts?: Account[] };
export const accounts = (shared.accounts ??= [
  { id: 'a', name: 'Konto A', deals: new Map() },
  { id: 'b', name: 'Konto B', deals: new Map() },
]);

export async function signedIn(): Promise<Account | undefined> {
  const id = (await cookies()).get('account')?.value;
  return accounts.find((account) => account.id === id);
}

const MAX_BODY_BYTES = 200_000;

/** Makes a route handler that only a signed-in player can call. */
export const forAccount =
  (handle: (account: Account, request: Request) => Response | Promise<Response>) =>
  async (request: Request): Promise<Response> => {
    const account = await signedIn();
    if (!account) return new Response(null, { status: 401 });
    const isTooLarge = Number(request.headers.get('content-length')) > MAX_BODY_BYTES;
    return isTooLarge ? new Response(null, { status: 413 }) : handle(account, request);
  };
