import { serveBot } from '@games/react/kit/worker';
import { bot, rules } from './rules.ts';

serveBot(rules, bot);
