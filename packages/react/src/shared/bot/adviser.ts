import type { Rules } from '@games/core';
import { foresee, type Advice, type Bot, type Question } from './foresight.ts';

/** The two ways to a game's bot. A bundler must see both addresses written out. */
export interface BotSource<State = unknown, Move = unknown> {
  startWorker: () => Worker;
  /** For a page that may start no worker. */
  loadBot: () => Promise<Bot<State, Move>>;
}

/** Puts one question at a time to a bot: in a worker if one will run, and otherwise on the page. */
export class Adviser<State = unknown, Move = unknown> {
  readonly #rules: Rules<State, Move>;
  readonly #source: BotSource<State, Move>;
  readonly #onFault: () => void;
  #worker: Worker | undefined;
  #onPage: Promise<(question: Question<State>) => Advice<Move>> | undefined;
  #open: { question: Question<State>; hear: (advice: Advice<Move>) => void } | undefined;

  /** @param onFault Is called if the bot cannot be fetched, or throws. */
  constructor(rules: Rules<State, Move>, source: BotSource<State, Move>, onFault: () => void) {
    this.#rules = rules;
    this.#source = source;
    this.#onFault = onFault;
  }

  ask(question: Question<State>, hear: (advice: Advice<Move>) => void): void {
    this.cancel();
    this.#open = { question, hear };
    try {
      if (this.#onPage) this.#askOnPage();
      else (this.#worker ??= this.#startWorker()).postMessage(question);
    } catch {
      this.#askOnPage();
    }
  }

  /** A search heeds no message, so one that is under way ends with its worker. */
  cancel(): void {
    if (this.#open) this.close();
  }

  close(): void {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = this.#open = undefined;
  }

  #startWorker(): Worker {
    const worker = this.#source.startWorker();
    worker.onmessage = ({ data }: MessageEvent<Advice<Move>>) => {
      this.#answer(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      this.#askOnPage();
    };
    return worker;
  }

  #askOnPage(): void {
    const open = this.#open;
    this.#onPage ??= this.#source.loadBot().then((bot) => foresee(this.#rules, bot));
    this.#onPage
      .then(async (answer) => {
        // The page must have its frames between two searches.
        await new Promise((resolve) => setTimeout(resolve));
        if (open && open === this.#open) this.#answer(answer(open.question));
      })
      .catch(() => {
        this.#onPage = undefined;
        this.close();
        this.#onFault();
      });
  }

  #answer(advice: Advice<Move>): void {
    const open = this.#open;
    this.#open = undefined;
    open?.hear(advice);
  }
}
