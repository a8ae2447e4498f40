import { rules } from '@games/dig';
import { bot } from '@games/dig/bot';
import { serveBot } from '../../kit/worker.ts';

serveBot(rules, bot);
