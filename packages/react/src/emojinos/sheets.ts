export { ScoreLists } from '../shared/frame/score-lists.tsx';
export { Ending } from './modes/ending.tsx';
export { ModePicker } from './modes/mode-picker.tsx';
export { HowToPlay } from './panels/how-to-play.tsx';
