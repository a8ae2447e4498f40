import type { ComponentType, ReactElement } from 'react';
import { games, type GameEntry } from './games.ts';
import { ThemeButton } from './theme-button.tsx';

const pictures = import.meta.glob<ComponentType>('./pictures/*.tsx', {
  eager: true,
  import: 'Picture',
});

export function Home(): ReactElement {
  return (
    <div className="hub-home">
      <header className="hub-bar">
        <p className="hub-logo">
          <img src="icon.svg" alt="" width={28} height={28} />
          Game Hub
        </p>
        <a className="hub-tool" href="embed/">
          Embed
        </a>
        <ThemeButton />
      </header>
      <main>
        <h1>
          Small games, <em>one more go.</em>
        </h1>
        <p className="hub-lead">
          No account and no ads. Your game waits here for you to come back.
        </p>
        <ul className="hub-cards">
          {games.map((game) => (
            <Card key={game.id} {...game} />
          ))}
        </ul>
      </main>
    </div>
  );
}

function Card({ id, name, tagline }: GameEntry): ReactElement {
  const Picture = pictures[`./pictures/${id}.tsx`];
  return (
    <li>
      <a className="hub-card" href={`${id}/`}>
        {Picture && <Picture />}
        <div>
          <h2>{name}</h2>
          <p>{tagline}</p>
          <span className="hub-button">Play</span>
        </div>
      </a>
    </li>
  );
}
