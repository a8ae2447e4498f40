import { Game2048 } from '@games/react/2048';
import { BubbleJam } from '@games/react/bubble-jam';
import { Dig } from '@games/react/dig';
import { Emojinos } from '@games/react/emojinos';
import type { ReactElement } from 'react';

/** A server component. A game with a seed comes drawn from the server, and one without comes empty. */
export default function Page(): ReactElement {
  return (
    <main style={{ display: 'grid', gridTemplateColumns: 'repeat(auto-fit, 22rem)', gap: '1rem' }}>
      <Game2048 seed="hello" storageKey="example" />
      <Dig seed="hello" />
      <BubbleJam />
      <Emojinos seed="hello" />
    </main>
  );
}
