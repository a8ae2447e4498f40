import { startTransition, useEffect, useState } from 'react';

/** Code that is fetched when it is first needed. Unlike React's `lazy`, it then waits no more. */
export interface OnDemand<Module> {
  load: () => Promise<Module>;
  /** Calls `callback` at once if the code is here, and otherwise when it arrives, if it does. */
  run: (callback: (module: Module) => void) => void;
  /** The code if it is here. Once `isNeeded`, this fetches it, and renders again as it arrives. */
  use: (isNeeded: boolean) => Module | undefined;
}

export function onDemand<Module>(fetch: () => Promise<Module>): OnDemand<Module> {
  let loaded: Module | undefined;
  const load = async (): Promise<Module> => (loaded ??= await fetch());

  function run(callback: (module: Module) => void): void {
    if (loaded) callback(loaded);
    else load().then(callback, () => undefined);
  }

  function useModule(isNeeded: boolean): Module | undefined {
    const [, setModule] = useState(loaded);
    useEffect(() => {
      if (!isNeeded) return;
      run((module) => {
        startTransition(setModule.bind(null, module));
      });
    }, [isNeeded]);
    return loaded;
  }

  return { load, run, use: useModule };
}
