import type { Rules } from '@games/core';
import { simulateBot, type Bot, type BotAnswer, type BotRequest } from './simulate-bot.ts';

/** How to load a game's bot. The game writes both paths out, so that a bundler finds them. */
export interface BotSource<State = unknown, Move = unknown> {
  /** Starts a worker that calls `serveBot`. Without one, the bot thinks on the page. */
  startWorker?: () => Worker;
  /** For a page that may start no worker. */
  loadBot: () => Promise<Bot<State, Move>>;
}

interface Pending {
  request: BotRequest;
  /** Is called with nothing if the bot cannot be fetched, or throws. */
  respond: (answer?: BotAnswer) => void;
}

/** Sends one request at a time to a bot: in a worker if one will run, and otherwise on the page. */
export class BotClient {
  readonly #rules: Rules;
  readonly #source: BotSource;
  #worker: Worker | undefined;
  #onPage: Promise<(request: BotRequest) => BotAnswer> | undefined;
  #pending: Pending | undefined;

  constructor(rules: Rules, source: BotSource) {
    this.#rules = rules;
    this.#source = source;
  }

  /** Returns a function that cancels the request. */
  ask(request: BotRequest, respond: Pending['respond']): () => void {
    const pending = (this.#pending = { request, respond });
    const worker = this.#onPage ? undefined : (this.#worker ??= this.#startWorker());
    if (worker) worker.postMessage(request);
    else this.#askOnPage();
    // A search takes no message, so one that is under way ends with its worker. An idle one is kept.
    return () => {
      if (this.#pending === pending) this.close();
    };
  }

  close(): void {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = this.#pending = undefined;
  }

  #startWorker(): Worker | undefined {
    let worker: Worker | undefined;
    try {
      worker = this.#source.startWorker?.();
    } catch {
      // The page's policy allows no worker, or the script lies on another site.
    }
    if (!worker) return undefined;
    worker.onmessage = ({ data }: MessageEvent<BotAnswer>) => {
      this.#respond(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      this.#askOnPage();
    };
    return worker;
  }

  #askOnPage(): void {
    const pending = this.#pending;
    this.#onPage ??= this.#source.loadBot().then((bot) => simulateBot(this.#rules, bot));
    this.#onPage
      .then(async (answer) => {
        // The page must have its frames between two searches.
        await new Promise((resolve) => setTimeout(resolve));
        if (pending && pending === this.#pending) this.#respond(answer(pending.request));
      })
      .catch(() => {
        const failed = this.#pending;
        this.#onPage = undefined;
        this.close();
        failed?.respond();
      });
  }

  #respond(answer: BotAnswer): void {
    const pending = this.#pending;
    this.#pending = undefined;
    pending?.respond(answer);
  }
}
