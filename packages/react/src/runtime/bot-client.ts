import type { Rules } from '@games/core';
import { loadIfFor, connect, isReady, type ExpertActor } from './expert.ts';
import { simulateBot, type Bot, type BotAnswer, type BotRequest } from './simulate-bot.ts';
import type { SessionRefs } from './use-session-child.ts';
import { WorkerClient, type Client } from './worker-client.ts';

/** How to load a game's bot. The game writes both paths out, so that a bundler finds them. */
export interface BotSource<State = unknown, Move = unknown> {
  /** Starts a worker that calls `serveBot`. Without one, the bot thinks on the page. */
  startWorker?: () => Worker;
  /** For a page that may start no worker. */
  loadBot: () => Promise<Bot<State, Move>>;
}

export type BotClient = Client<BotRequest, BotAnswer>;

/** Asks the game's bot, or the app's expert from the move at which it arrives. */
export function createBotClient(
  { rules, actor, sessionActor }: SessionRefs,
  { startWorker, loadBot }: BotSource,
): BotClient {
  const load = async () => simulateBot(rules, await loadBot());
  const own = new WorkerClient({ startWorker, load });
  let strong: BotClient | undefined;
  /** Where the last answer leads, in a game that has an expert. Either bot can go on from there. */
  let next: unknown;

  function leaveExpert(): void {
    strong?.close();
    strong = undefined;
  }

  return {
    ask(request, respond) {
      const expert = sessionActor.getSnapshot().children.expert as ExpertActor | undefined;
      const { record } = actor.getSnapshot().context;
      if (request.state) next = expert && loadIfFor(expert, record) ? request.state : undefined;
      if (!expert || !next) return own.ask(request, respond);

      if (!isReady(expert)) leaveExpert();
      else strong ??= new WorkerClient({ startWorker: () => connect(expert, 'bot'), load });
      return (strong ?? own).ask({ state: next }, (answer) => {
        if (answer) next = after(rules, next, answer);
        respond(answer);
      });
    },
    close() {
      own.close();
      leaveExpert();
    },
  };
}

function after(rules: Rules, from: unknown, { wait, move }: BotAnswer): unknown {
  let state = from;
  for (let tick = 0; rules.tick && tick < wait; tick++) ({ state } = rules.tick(state));
  return move === undefined ? state : rules.play(state, move)?.state;
}
