import { rules } from '@games/2048';
import { bot } from '@games/2048/bot';
import { serve } from '../shared/bot/serve.ts';

serve(rules, bot);
