import type { GameInPlay } from '@games/react/storage';
import type { ReactElement } from 'react';
import { formatDay } from '../figures.ts';
import { games } from '../games/list.ts';
import type { Entry } from '../history/entries.ts';
import { CopyButton } from '../parts/copy-button.tsx';
import { Glyph, GLYPHS } from '../parts/glyph.tsx';
import { dayOf, seedOf } from './daily.ts';
import { resultOf, resultText, streakIn } from './results.ts';

interface DailyPanelProps {
  now: number;
  entries: Entry[];
  inPlay: GameInPlay[];
}

export function DailyPanel({ now, entries, inPlay }: DailyPanelProps): ReactElement {
  const day = dayOf(now);
  const seed = seedOf(day);
  const streak = streakIn(entries, now);
  const text = resultText(entries, day, new URL('./', location.href).href);

  return (
    <section className="hub-panel hub-daily" aria-labelledby="hub-daily">
      <div>
        <h2 id="hub-daily">Daily challenge</h2>
        <p className="gh-note">{formatDay(now, 'UTC')} · the same for everyone</p>
      </div>
      <p className="hub-streak" data-lit={streak > 0 || undefined}>
        <Glyph path={GLYPHS.flame} />
        {streak > 0 ? `${streak}-day streak` : 'No streak yet'}
      </p>
      <ul>
        {games.map((game) => {
          const result = resultOf(entries, game, day);
          const hasBegun = inPlay.some((each) => each.game === game.id && each.seed === seed);
          const standing = hasBegun ? 'Continue' : 'Play';
          return (
            <li key={game.id}>
              <a href={`${game.id}/?seed=${seed}`} data-done={result ? '' : undefined}>
                <span className="gh-unseen">Today’s </span>
                <span>{game.name}</span>{' '}
                <strong>
                  {result ? game.format(result.score) : standing}
                  {result?.assisted && <small> assisted</small>}
                </strong>
                <Glyph path={result ? GLYPHS.tick : GLYPHS.forward} />
              </a>
            </li>
          );
        })}
      </ul>
      {text && <CopyButton text={text}>Copy result</CopyButton>}
    </section>
  );
}
