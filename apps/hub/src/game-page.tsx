import type { GameProps } from '@games/react';
import { Suspense, useState, type ReactElement } from 'react';
import { readInspecting, showInspecting, type Address } from './address.ts';
import type { Actor, GameComponent, GameEntry } from './games/entry.ts';
import { LiveGame } from './live-game.tsx';
import { DialogTool } from './parts/dialog-tool.tsx';
import { GLYPHS } from './parts/glyph.tsx';
import { HomeLink } from './parts/home-link.tsx';
import { lazyPart } from './parts/lazy-part.tsx';
import { Message } from './parts/message.tsx';
import { Tool } from './parts/tool.tsx';
import { SettingsButton } from './settings/settings-button.tsx';

const Inspection = lazyPart(() => import('./inspection/inspection.tsx'));
const Ribbon = lazyPart(() => import('./share/ribbon.tsx'));
const ShareDialog = lazyPart(() => import('./share/share-dialog.tsx'));
const Viewer = lazyPart(() => import('./replay/viewer.tsx'));

interface GamePageProps {
  game: GameEntry;
  Game: GameComponent;
  address: Address;
}

export function GamePage({ game, Game, address: first }: GamePageProps): ReactElement {
  const [address, setAddress] = useState(first);
  const [inspecting, setInspecting] = useState(() => readInspecting(location.search));
  const [actor, setActor] = useState<Actor>();
  const [inspect, setInspect] = useState<GameProps['inspect']>();
  const { problem, replay, deal, seed } = address;
  const isLive = problem === undefined && !replay;
  const isInspected = isLive && inspecting !== undefined;
  const hasRibbon = deal?.score !== undefined || seed?.startsWith('daily-');

  // Time must not run on behind a dialog.
  const pause = (): void => {
    if (actor?.getSnapshot().context.record.ticks) actor.send({ type: 'pause' });
  };

  return (
    <div className="hub-game-page" data-inspecting={isInspected || undefined}>
      <header className="hub-bar">
        <HomeLink
          {...(replay?.isOwn && { href: `../history/?game=${game.id}`, name: 'History' })}
        />
        {problem === undefined && (
          <DialogTool
            glyph={GLYPHS.share}
            onOpen={pause}
            dialog={(close) => actor && <ShareDialog game={game} actor={actor} onClose={close} />}
          >
            Share
          </DialogTool>
        )}
        {isLive && (
          <Tool
            glyph={GLYPHS.chart}
            aria-expanded={isInspected}
            onClick={() => {
              setInspecting(isInspected ? undefined : 'panel');
              showInspecting(!isInspected);
            }}
          >
            Inspect
          </Tool>
        )}
        <SettingsButton onOpen={pause} />
      </header>
      <main>
        {problem === undefined ? (
          <h1 className="gh-unseen">{replay ? `${game.name} replay` : game.name}</h1>
        ) : (
          <Message
            title="This link does not work"
            action={`Play ${game.name} without it`}
            href="./"
          >
            {problem}
          </Message>
        )}
        {hasRibbon && (
          <div className="hub-ribbon">
            <Suspense>{actor && <Ribbon game={game} actor={actor} deal={deal} />}</Suspense>
          </div>
        )}
        {isLive && <LiveGame {...{ game, Game, address, inspect }} onActor={setActor} />}
        {replay && (
          <Suspense>
            <Viewer {...replay} game={game} Game={Game} onActor={setActor} onPlayOn={setAddress} />
          </Suspense>
        )}
      </main>
      {isInspected && (
        <aside className="hub-inspection" aria-label="Developer tools">
          <Suspense>
            <Inspection
              actor={actor}
              wantsStately={inspecting === 'stately'}
              onObserver={setInspect}
            />
          </Suspense>
        </aside>
      )}
    </div>
  );
}
