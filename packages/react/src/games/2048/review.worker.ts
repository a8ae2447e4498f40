import { rules } from '@games/2048';
import { evaluate } from '@games/2048/bot';
import { serveReview } from '../../kit/worker.ts';

serveReview(rules, evaluate);
