// The components that the first move does not need. They share one chunk, lazy-parts.ts.
import { lazy, type LazyExoticComponent } from 'react';

type LazyParts = typeof import('./lazy-parts.ts');

export const loadLazyParts = (): Promise<LazyParts> => import('./lazy-parts.ts');

const lazyPart = <Name extends keyof LazyParts>(name: Name): LazyExoticComponent<LazyParts[Name]> =>
  lazy(async () => ({ default: (await loadLazyParts())[name] }));

export const End = /* @__PURE__ */ lazyPart('End');
export const HowToPlay = /* @__PURE__ */ lazyPart('HowToPlay');
export const ModePicker = /* @__PURE__ */ lazyPart('ModePicker');
export const PaletteTools = /* @__PURE__ */ lazyPart('PaletteTools');
export const RuleBook = /* @__PURE__ */ lazyPart('RuleBook');
export const LogSteps = /* @__PURE__ */ lazyPart('LogSteps');
export const ZoomButtons = /* @__PURE__ */ lazyPart('ZoomButtons');
