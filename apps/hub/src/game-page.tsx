import type { GameProps } from '@games/react';
import { lazy, Suspense, useState, type ReactElement } from 'react';
import { linkTo, readInspecting, showInspecting, showSeed, type Address } from './address.ts';
import type { GameComponent } from './games.ts';
import { HomeLink } from './home-link.tsx';
import { InspectButton } from './inspection/inspect-button.tsx';
import { Message } from './message.tsx';
import { STORAGE_KEY, useSettings } from './settings.ts';
import { ThemeButton } from './theme-button.tsx';

const Inspection = lazy(() =>
  import('./inspection/inspection.tsx').catch(() => ({
    default: () => (
      <Message title="The inspector did not load" action="Try again">
        Check your connection. Your game is kept.
      </Message>
    ),
  })),
);

type Actor = Parameters<NonNullable<GameProps['onActor']>>[0];

interface GamePageProps {
  name: string;
  Game: GameComponent;
  address: Address;
}

export function GamePage({ name, Game, address }: GamePageProps): ReactElement {
  const theme = useSettings((settings) => settings.theme);
  const [inspecting, setInspecting] = useState(() => readInspecting(location.search));
  const [actor, setActor] = useState<Actor>();
  const [inspect, setInspect] = useState<GameProps['inspect']>();
  const isOpen = inspecting !== undefined && address.problem === undefined;

  return (
    <div className="hub-game-page" data-inspecting={isOpen || undefined}>
      <header className="hub-bar">
        <HomeLink />
        {address.problem === undefined && (
          <InspectButton
            isOpen={isOpen}
            onClick={() => {
              setInspecting(isOpen ? undefined : 'panel');
              showInspecting(!isOpen);
            }}
          />
        )}
        <ThemeButton />
      </header>
      <main>
        {address.problem === undefined ? (
          <>
            <h1 className="gh-unseen">{name}</h1>
            <Game
              seed={address.seed}
              config={address.config}
              linkTo={linkTo}
              onSeedChange={address.seed === undefined ? undefined : showSeed}
              storageKey={STORAGE_KEY}
              theme={theme}
              onActor={setActor}
              inspect={inspect}
              autoFocus
              pageKeys
            />
          </>
        ) : (
          <Message title="This link does not work" action={`Play ${name} without it`} href="./">
            {address.problem}
          </Message>
        )}
      </main>
      {isOpen && (
        <aside className="hub-inspection" aria-label="Developer tools">
          <Suspense>
            <Inspection
              actor={actor}
              theme={theme}
              wantsStately={inspecting === 'stately'}
              onObserver={setInspect}
            />
          </Suspense>
        </aside>
      )}
    </div>
  );
}
