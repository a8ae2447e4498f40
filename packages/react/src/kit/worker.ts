// Apart from the kit's main entry, so that a worker loads no React.
export { serveBot } from '../runtime/simulate-bot.ts';
export { serveExpert, serveReview } from '../review/serve.ts';
