import type { GameResult } from '@games/react';
import { Game2048 } from '@games/react/2048';
import { BubbleJam } from '@games/react/bubble-jam';
import { Dig } from '@games/react/dig';
import { Emojinos } from '@games/react/emojinos';
import '@games/react/styles.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';

function save({ score, record }: GameResult): void {
  console.log(record.game, score);
}

const container = document.getElementById('app');
if (container) {
  createRoot(container).render(
    <StrictMode>
      <div style={{ display: 'grid', gridTemplateColumns: 'repeat(auto-fit, 22rem)', gap: '1rem' }}>
        <Game2048 config={{ size: 5 }} onGameOver={save} />
        <Dig onGameOver={save} />
        <BubbleJam onGameOver={save} />
        <Emojinos onGameOver={save} />
      </div>
    </StrictMode>,
  );
}
