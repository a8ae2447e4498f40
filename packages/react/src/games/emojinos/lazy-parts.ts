// The chunk that lazy.ts fetches. Importing one of these modules from eager code would load it at once.
export { End } from './end.tsx';
export { HowToPlay, RuleBook } from './help.tsx';
export { LogSteps } from './panels/log-steps.tsx';
export { follow, panAndZoom, reveal, zoomByWheel } from './board/navigation.ts';
export { Crowd } from './board/crowd.tsx';
export { Combo, Marks } from './board/marks.tsx';
export { Commentary } from './panels/commentary.tsx';
export { LargeRule } from './board/large-rule.tsx';
export { readAim, readBoard, readGame, readPhase } from './speech.ts';
export { StarSaver } from './modes/progress.ts';
export { ChainButtons } from './panels/timeline.tsx';
export { Tools } from './tools.tsx';
