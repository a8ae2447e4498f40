// The review's work, in a worker or on the page. It loads no React.
import type { GameRecord, Rules } from '@games/core';
import { Reviewer, type Evaluate, type Review } from '@games/core/review';
import type { ExpertMessage, ExpertTask } from '../runtime/expert.ts';
import { simulateBot, type Bot } from '../runtime/simulate-bot.ts';

/** A game to begin, or nothing to go on with the last. */
export interface ReviewRequest {
  record?: GameRecord;
}

/** In milliseconds: how long a worker judges before it tells the page. */
const SLICE = 150;

/** Answers each request with the review as it stands after another slice of work. */
export function reviewInSlices<State, Move>(
  rules: Rules<State, Move>,
  evaluate: Evaluate<State, Move>,
  slice = SLICE,
): (request: ReviewRequest) => Review<Move> {
  let reviewer: Reviewer<State, Move> | undefined;
  return ({ record }) => {
    if (record || !reviewer) reviewer = new Reviewer(rules, record, evaluate);
    const end = performance.now() + slice;
    while (reviewer.step() && performance.now() < end);
    return reviewer.review;
  };
}

/** Answers the page's requests. It is all that a review's worker needs to call. */
export function serveReview<State, Move>(
  rules: Rules<State, Move>,
  evaluate: Evaluate<State, Move>,
): void {
  const answer = reviewInSlices(rules, evaluate);
  onmessage = ({ data }: MessageEvent<ReviewRequest>) => {
    postMessage(answer(data));
  };
}

type LoadExpert<State, Move> = (options: {
  onProgress: (share: number) => void;
}) => Promise<{ bot: Bot<State, Move>; evaluate: Evaluate<State, Move> }>;

/** Fetches an expert, and then serves hints and reviews. It is all that its worker needs to call. */
export function serveExpert<State, Move>(
  rules: Rules<State, Move>,
  load: LoadExpert<State, Move>,
): void {
  const tell = (message: ExpertMessage): void => {
    postMessage(message);
  };
  let told = 0;
  function onProgress(share: number): void {
    const percent = Math.floor(100 * share);
    if (percent > told) tell({ type: 'progress', percent: (told = percent) });
  }

  load({ onProgress }).then(
    ({ bot, evaluate }) => {
      onmessage = ({ data: task, ports: [port] }: MessageEvent<ExpertTask>) => {
        const answer = task === 'bot' ? simulateBot(rules, bot) : reviewInSlices(rules, evaluate);
        if (!port) return;
        port.onmessage = ({ data }: MessageEvent<object>) => {
          port.postMessage(answer(data));
        };
      };
      tell({ type: 'ready' });
    },
    () => {
      tell({ type: 'failed' });
    },
  );
}
