import { rules } from '@games/emojinos';
import { serveReview } from '../../kit/worker.ts';
import { evaluate } from './judge.ts';

serveReview(rules, evaluate);
