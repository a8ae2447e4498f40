// What the first move does not need. It shares one chunk, lazy-parts.ts.
import { lazy, useEffect, useState, type LazyExoticComponent } from 'react';

type LazyParts = typeof import('./lazy-parts.ts');

let loaded: LazyParts | undefined;

export const loadLazyParts = async (): Promise<LazyParts> =>
  (loaded ??= await import('./lazy-parts.ts'));

/** Calls `callback` at once if the chunk is here, and otherwise when it arrives, so no gesture is lost. */
export function withLazyParts(callback: (parts: LazyParts) => void): void {
  if (loaded) callback(loaded);
  else loadLazyParts().then(callback, () => undefined);
}

/** The chunk if it is here. Once `isNeeded`, this fetches it, and renders again as it arrives. */
export function useLazyParts(isNeeded: boolean): LazyParts | undefined {
  const [, setParts] = useState(loaded);
  useEffect(() => {
    if (isNeeded) withLazyParts(setParts);
  }, [isNeeded]);
  return loaded;
}

type ModeParts = typeof import('./mode-parts.ts');

/** The same for the few of them that a mode needs at once, which are a chunk of their own too. */
export function useModeParts(isNeeded: boolean): ModeParts | undefined {
  const [parts, setParts] = useState<ModeParts>();
  useEffect(() => {
    if (loaded) withLazyParts(setParts);
    else if (isNeeded) import('./mode-parts.ts').then(setParts, () => undefined);
  }, [isNeeded]);
  return loaded ?? parts;
}

type ComponentName = Extract<keyof LazyParts, Capitalize<string>>;

const lazyPart = <Name extends ComponentName>(name: Name): LazyExoticComponent<LazyParts[Name]> =>
  lazy(async () => ({ default: (await loadLazyParts())[name] }));

export const End = /* @__PURE__ */ lazyPart('End');
export const HowToPlay = /* @__PURE__ */ lazyPart('HowToPlay');
export const PaletteTools = /* @__PURE__ */ lazyPart('PaletteTools');
export const RuleBook = /* @__PURE__ */ lazyPart('RuleBook');
export const LogSteps = /* @__PURE__ */ lazyPart('LogSteps');
export const SandboxNotes = /* @__PURE__ */ lazyPart('SandboxNotes');
export const ZoomButtons = /* @__PURE__ */ lazyPart('ZoomButtons');
