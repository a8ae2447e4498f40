import { rules } from '@games/bubble-jam';
import { bot } from '@games/bubble-jam/bot';
import { serve } from '../shared/bot/serve.ts';

serve(rules, bot);
