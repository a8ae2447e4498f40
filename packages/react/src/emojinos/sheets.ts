export { Ending } from './modes/ending.tsx';
export { ModePicker } from './modes/mode-picker.tsx';
export { Steps } from './panels/steps.tsx';
export { HowToPlay } from './panels/how-to-play.tsx';
