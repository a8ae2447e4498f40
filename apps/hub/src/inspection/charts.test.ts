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

const OTHERS = {
  Session: [sessionMachine, "owns the clock's speed and the reasons for a pause"],
  Storage: [storageMachine, "keeps a game in an app's `storage`"],
  Dealer: [dealerMachine, 'asks `onNewGame` for a seed'],
  Bot: [botMachine, 'serves `Hint` and `Watch`'],
  Expert: [expertMachine, 'loads the [expert](expert.md)'],
  Review: [reviewMachine, 'runs a [review](review.md)'],
  Playback: [playbackMachine, 'sends timed moves from a bot or a record'],
  Tutorial: [tutorialMachine, 'runs a lesson'],
  Replay: [replayMachine, 'plays and seeks in a record'],
  Inspector: [timeControlsMachine, 'controls time'],
  Music: [musicMachine, 'schedules beats'],
  Solver: [solverMachine, 'checks a made puzzle'],
  Outbox: [outboxMachine, 'posts scores'],
  Request: [requestMachine, 'fetches leaderboards'],
  Room: [roomMachine, 'runs a [room](rooms.md) on the server and in every page'],
  Connection: [connectionMachine, 'keeps a page in its room'],
  Sending: [sendingMachine, 'sends moves to the room'],
  Files: [filesMachine, 'exports and imports'],
};

const INTRODUCTION = `# Statecharts

\`pnpm generate\` draws these from the machines. The [inspector](inspector.md) adds their descriptions and actions, and the events that work in any state. Emojinos' delays are those of its slow pace.
`;

/** Only the states, and the transitions that lead from one to another. */
const outline = (state) => ({
  ...state,
  description: undefined,
  entry: [],
  invoked: [],
  tags: [],
  transitions: state.transitions
    .filter(({ target }) => state.path !== '' && target !== undefined)
    .map((transition) => ({ ...transition, actions: [] })),
  children: state.children.map(outline),
});

function section(name, machine) {
  const delays = delaysOf(machine, createActor(machine).getSnapshot().context);
  return `## ${name}\n\n\`\`\`mermaid\n${toMermaid(outline(chartOf(machine.root, delays)))}\`\`\`\n`;
}

function listItem(name, [machine, job]) {
  const states = Object.keys(machine.root.states).map((state) => `\`${state}\``);
  return `- **${name}** ${job}: ${states.join(', ')}.\n`;
}

test('docs/charts.md shows each machine as it is. If not, run `pnpm generate`', async () => {
  const page = [
    INTRODUCTION,
    ...Object.entries(GAMES).map(([name, { machine }]) => section(name, machine)),
    '## Beside the game\n\nEach of the other machines is listed with its top-level states.\n',
    Object.entries(OTHERS)
      .map(([name, other]) => listItem(name, other))
      .join(''),
  ];
  await expect(page.join('\n')).toMatchFileSnapshot('../../../../docs/charts.md');
});
