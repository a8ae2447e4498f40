// What lies over the game is fetched when it is first needed, which keeps the game within its weight.
import { lazy } from 'react';

export const loadSheets = (): Promise<typeof import('./sheets.ts')> => import('./sheets.ts');

export const Ending = /* @__PURE__ */ lazy(async () => ({ default: (await loadSheets()).Ending }));
export const HowToPlay = /* @__PURE__ */ lazy(async () => ({
  default: (await loadSheets()).HowToPlay,
}));
export const ModePicker = /* @__PURE__ */ lazy(async () => ({
  default: (await loadSheets()).ModePicker,
}));
export const Steps = /* @__PURE__ */ lazy(async () => ({
  default: (await loadSheets()).Steps,
}));
