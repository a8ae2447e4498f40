// What the first move can do without is fetched when it is needed, which keeps the game within its weight.
import { lazy, type LazyExoticComponent } from 'react';

type Sheets = typeof import('./sheets.ts');

export const loadSheets = (): Promise<Sheets> => import('./sheets.ts');

const part = <Name extends keyof Sheets>(name: Name): LazyExoticComponent<Sheets[Name]> =>
  lazy(async () => ({ default: (await loadSheets())[name] }));

export const Ending = /* @__PURE__ */ part('Ending');
export const HowToPlay = /* @__PURE__ */ part('HowToPlay');
export const ModePicker = /* @__PURE__ */ part('ModePicker');
export const PaletteTools = /* @__PURE__ */ part('PaletteTools');
export const RuleBook = /* @__PURE__ */ part('RuleBook');
export const Steps = /* @__PURE__ */ part('Steps');
export const ZoomButtons = /* @__PURE__ */ part('ZoomButtons');
