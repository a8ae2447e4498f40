import { rules } from '@games/dig';
import { bot } from '@games/dig/bot';
import { serve } from '../shared/bot/serve.ts';

serve(rules, bot);
