import { rules } from '@games/emojinos';
import { bot } from '@games/emojinos/bot';
import { serve } from '../shared/bot/serve.ts';

serve(rules, bot);
