import { rules } from '@games/2048';
import { loadExpert } from '@games/2048/expert';
import { serveExpert } from '@games/react/kit/worker';

serveExpert(rules, loadExpert);
