import { rules } from '@games/emojinos';
import { bot } from '@games/emojinos/bot';
import { serveBot } from '../../kit/worker.ts';

serveBot(rules, bot);
