import { machine } from '@games/emojinos';
import { renderToReadableStream } from 'react-dom/server';
import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import ChallengeBanner from './challenge-banner.tsx';
import EndActions from './end-actions.tsx';

test.each([
  { made: undefined, played: 1, isShown: true },
  { made: 2, played: 2, isShown: true },
  { made: undefined, played: 2, isShown: false },
  { made: 2, played: 1, isShown: false },
])(
  'a challenge of version $made is shown in a game of version $played: $isShown',
  async ({ made, played, isShown }) => {
    const props = {
      gameId: 'emojinos',
      actor: createActor(machine, { input: { seed: 'a', version: played } }),
      challenge: { seed: 'a', config: {}, version: made, score: 25 },
    };
    const page = await renderToReadableStream(
      <>
        <ChallengeBanner {...props} />
        <EndActions {...props} />
      </>,
    );
    const html = await new Response(page).text();
    expect(html.includes('To beat: 25')).toBe(isShown);
    expect(html.includes('Retry challenge')).toBe(isShown);
  },
);
