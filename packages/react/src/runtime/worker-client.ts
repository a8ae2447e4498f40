/** A worker, or a connection to one that others use too. */
export type Connection = Pick<Worker, 'postMessage' | 'terminate' | 'onmessage' | 'onerror'>;

interface Source<Request, Answer> {
  startWorker?: () => Connection;
  /** Gives what answers on a page that may start no worker. */
  load: () => Promise<(request: Request) => Answer>;
}

interface Pending<Request, Answer> {
  request: Request;
  /** Is called with nothing if the code cannot be fetched, or throws. */
  respond: (answer?: Answer) => void;
}

export type Client<Request, Answer> = Pick<WorkerClient<Request, Answer>, 'ask' | 'close'>;

/** Sends one request at a time: to a worker if one will run, and otherwise to code on the page. */
export class WorkerClient<Request, Answer> {
  readonly #source: Source<Request, Answer>;
  #worker: Connection | undefined;
  #onPage: Promise<(request: Request) => Answer> | undefined;
  #pending: Pending<Request, Answer> | undefined;

  constructor(source: Source<Request, Answer>) {
    this.#source = source;
  }

  /** Returns a function that cancels the request. */
  ask(request: Request, respond: (answer?: Answer) => void): () => void {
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

  #startWorker(): Connection | undefined {
    let worker: Connection | undefined;
    try {
      worker = this.#source.startWorker?.();
    } catch {
      // The page's policy allows no worker, or the script lies on another site.
    }
    if (!worker) return undefined;
    worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      this.#respond(data);
    };
    worker.onerror = (event: Event) => {
      event.preventDefault();
      this.#askOnPage();
    };
    return worker;
  }

  #askOnPage(): void {
    const pending = this.#pending;
    this.#onPage ??= this.#source.load();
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

  #respond(answer: Answer): void {
    const pending = this.#pending;
    this.#pending = undefined;
    pending?.respond(answer);
  }
}
