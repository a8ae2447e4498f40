export { ZoomButtons } from './board/zoom-buttons.tsx';
export { Ending } from './modes/ending.tsx';
export { ModePicker } from './modes/mode-picker.tsx';
export { HowToPlay } from './panels/how-to-play.tsx';
export { PaletteTools } from './panels/palette-tools.tsx';
export { RuleBook } from './panels/rule-book.tsx';
export { Steps } from './panels/steps.tsx';
