import { rules } from '@games/dig';
import { evaluate } from '@games/dig/bot';
import { serveReview } from '../../kit/worker.ts';

serveReview(rules, evaluate);
