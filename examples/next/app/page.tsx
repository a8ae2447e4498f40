import type { ReactElement } from 'react';
import { accounts, signedIn } from './accounts';
import { Game } from './game';
import { CONFIG } from './terms';

export default async function Page(): Promise<ReactElement> {
  const account = await signedIn();
  const vouchers = [...(account?.deals.values() ?? [])].flatMap(({ voucher }) => voucher ?? []);

  return (
    <>
      <header className="masthead">
        <img src="/icon.svg" width={36} height={36} alt="" />
        <b>Funkenbohne</b>
        {account && (
          <form method="post" action="/api/session">
            <span>{account.name}</span>
            <button>Abmelden</button>
          </form>
        )}
      </header>

      <main className="club">
        <hgroup>
          <p>Treueclub</p>
          <h1>Der nächste Kaffee geht auf uns.</h1>
        </hgroup>

        <div className="table">{account ? <Game accountId={account.id} /> : <SignIn />}</div>

        <div className="details">
          <ol>
            <li>Schiebe gleiche Zahlen zusammen, bis die {CONFIG.goal} erscheint.</li>
            <li>Mach Pause, wann du willst. Dein Spiel bleibt in deinem Konto.</li>
            <li>Zeig deinen Gutschein an der Theke vor.</li>
          </ol>
          {account && (
            <section aria-labelledby="vouchers">
              <h2 id="vouchers">Deine Gutscheine</h2>
              {vouchers.length === 0 && <p className="empty">Hier ist Platz für deinen ersten.</p>}
              {vouchers.map((voucher) => (
                <p key={voucher} className="voucher">
                  <b>Ein Kaffee nach Wahl</b>
                  <code>{voucher}</code>
                </p>
              ))}
            </section>
          )}
          <small>
            Ein Gutschein je gewonnenem Spiel. Diese Rösterei ist ein erfundenes Beispiel.
          </small>
        </div>
      </main>
    </>
  );
}

function SignIn(): ReactElement {
  return (
    <form className="sign-in" method="post" action="/api/session">
      <img src="/icon.svg" width={88} height={88} alt="" />
      <h2>Anmelden und mitspielen</h2>
      <p>Wähle ein Beispielkonto.</p>
      {accounts.map(({ id, name }) => (
        <button key={id} className="button" name="account" value={id}>
          {name}
        </button>
      ))}
    </form>
  );
}
