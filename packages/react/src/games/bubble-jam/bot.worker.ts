import { rules } from '@games/bubble-jam';
import { bot } from '@games/bubble-jam/bot';
import { serveBot } from '../../kit/worker.ts';

serveBot(rules, bot);
