import { rules } from '@games/2048';
import { bot } from '@games/2048/bot';
import { serveBot } from '../../kit/worker.ts';

serveBot(rules, bot);
