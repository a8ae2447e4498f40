// What the Garden's first view does not need.
import { lazy, type LazyExoticComponent } from 'react';
import { onDemand } from '../../kit/index.ts';

type LazyParts = typeof import('./lazy-parts.ts');

export const {
  load: loadLazyParts,
  run: withLazyParts,
  use: useLazyParts,
} = /* @__PURE__ */ onDemand(() => import('./lazy-parts.ts'));

export const { load: loadModeParts, use: useModeParts } = /* @__PURE__ */ onDemand(
  () => import('./mode-parts.ts'),
);

export const { use: useMadeParts } = /* @__PURE__ */ onDemand(() => import('./maker/play.tsx'));

type ComponentName = Extract<keyof LazyParts, Capitalize<string>>;

const lazyPart = <Name extends ComponentName>(name: Name): LazyExoticComponent<LazyParts[Name]> =>
  lazy(async () => ({ default: (await loadLazyParts())[name] }));

export const End = /* @__PURE__ */ lazyPart('End');
export const HowToPlay = /* @__PURE__ */ lazyPart('HowToPlay');
export const RuleBook = /* @__PURE__ */ lazyPart('RuleBook');
export const LogSteps = /* @__PURE__ */ lazyPart('LogSteps');

export const PaletteTools = /* @__PURE__ */ lazy(async () => ({
  default: (await import('./sandbox.tsx')).PaletteTools,
}));
export const ZoomButtons = /* @__PURE__ */ lazy(async () => ({
  default: (await import('./sandbox.tsx')).ZoomButtons,
}));
