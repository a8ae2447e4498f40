// The outbox is the hub's, so the test is here. The other machines and the charting are not public.
import { roomMachine } from 'rooms';
import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { solverMachine } from '../../../../packages/react/src/games/emojinos/maker/solver.ts';
import { chartOf, delaysOf } from '../../../../packages/react/src/inspector/chart/chart.ts';
import { toMermaid } from '../../../../packages/react/src/inspector/chart/mermaid.ts';
import { timeControlsMachine } from '../../../../packages/react/src/inspector/time/machine.ts';
import { replayMachine } from '../../../../packages/react/src/replay/machine.ts';
import { reviewMachine } from '../../../../packages/react/src/review/machine.ts';
import { botMachine } from '../../../../packages/react/src/runtime/bot.ts';
import { dealerMachine } from '../../../../packages/react/src/runtime/dealer.ts';
import { expertMachine } from '../../../../packages/react/src/runtime/expert.ts';
import { playbackMachine } from '../../../../packages/react/src/runtime/playback.ts';
import { sessionMachine } from '../../../../packages/react/src/runtime/session-machine.ts';
import { storageMachine } from '../../../../packages/react/src/runtime/storage-machine.ts';
import { tutorialMachine } from '../../../../packages/react/src/runtime/tutorial-machine.ts';
import { musicMachine } from '../../../../packages/react/src/sound/music-machine.ts';
import { filesMachine } from '../history/files-machine.ts';
import { connectionMachine } from '../rooms/connection.ts';
import { sendingMachine } from '../rooms/sending.ts';
import { outboxMachine } from '../scores/outbox.ts';
import { requestMachine } from '../scores/request.tsx';

const GAMES = {
  2048: await import('@games/2048'),
  Dig: await import('@games/dig'),
  'Bubble Jam': await import('@games/bubble-jam'),
  Emojinos: await import('@games/emojinos'),
};

/** `context` has what the machine's delays depend on. */
const OTHERS = {
  Session: {
    machine: sessionMachine,
    about: "Runs beside each game. It owns the clock's speed and the reasons for a pause.",
  },
  Storage: {
    machine: storageMachine,
    context: { failures: 1 },
    about: "Keeps a game in an app's own `storage`. The delay after a failure is the first.",
  },
  Dealer: { machine: dealerMachine, about: "Asks an app's `onNewGame` for a seed." },
  Bot: { machine: botMachine, about: 'A child of the session, from the first `Hint` or `Watch`.' },
  Expert: {
    machine: expertMachine,
    about: 'A child of the session, where an app gives an `expert`.',
  },
  Review: { machine: reviewMachine, about: 'Runs while a [review](review.md) is open.' },
  Playback: {
    machine: playbackMachine,
    context: { hasMoved: true },
    about: 'Sends timed moves to the game. The bot and the replay invoke it.',
  },
  Tutorial: {
    machine: tutorialMachine,
    context: {},
    about: 'A child of the session while a lesson runs. The delay grows with the line to be read.',
  },
  Replay: { machine: replayMachine, about: 'A child of the session while a replay is open.' },
  'Time controls': {
    machine: timeControlsMachine,
    about: 'A child of the session, with the id `inspector`, while the inspector is open.',
  },
  Music: {
    machine: musicMachine,
    context: { dueAt: 0.8, audio: { currentTime: 0 } },
    about: 'Schedules the music of a game, a beat at a time. The delay depends on the tempo.',
  },
  Solver: {
    machine: solverMachine,
    about: 'Checks a puzzle that is made or received in Emojinos.',
  },
  Outbox: {
    machine: outboxMachine,
    context: { attempts: 1 },
    about: 'Sends scores from the hub to the score server. The delay shown is the first.',
  },
  Request: {
    machine: requestMachine,
    context: { attempts: 1 },
    about: 'Fetches a part of the Scores page. The delay shown is the first.',
  },
  Room: {
    machine: roomMachine,
    about: 'A [live room](rooms.md). The server and every page run it on the same events.',
  },
  Connection: {
    machine: connectionMachine,
    context: { failures: 1 },
    about: 'Keeps a page in its room. The delay shown is the first.',
  },
  Sending: {
    machine: sendingMachine,
    context: { failures: 1 },
    about: 'Sends a player’s moves to their room. The delay of a retry is the first.',
  },
  Files: { machine: filesMachine, about: 'Exports and imports on the History page.' },
};

const INTRODUCTION = `# Statecharts

These are drawn from the machines by the code behind the [inspector](inspector.md)'s \`Copy as Mermaid\`. A test fails when one is stale, and \`pnpm generate\` writes them again. Emojinos' delays are those of its slow pace.
`;

function section(name, { machine, context, about }) {
  const chart = toMermaid(chartOf(machine.root, delaysOf(machine, context)));
  return `## ${name}\n\n${about ? `${about}\n\n` : ''}\`\`\`mermaid\n${chart}\`\`\`\n`;
}

test('docs/charts.md shows each machine as it is. If not, run `pnpm generate`', async () => {
  const sections = [
    ...Object.entries(GAMES).map(([name, { machine }]) =>
      section(name, { machine, context: createActor(machine).getSnapshot().context }),
    ),
    ...Object.entries(OTHERS).map(([name, other]) => section(name, other)),
  ];
  await expect([INTRODUCTION, ...sections].join('\n')).toMatchFileSnapshot(
    '../../../../docs/charts.md',
  );
});
