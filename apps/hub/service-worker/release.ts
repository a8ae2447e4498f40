declare const self: ServiceWorkerGlobalScope & {
  /** The build writes the site's files here. One with a hash in its name has no revision. */
  __WB_MANIFEST: { url: string; revision: string | null }[];
};

/** The site's root, with its last slash. */
export const ROOT = self.registration.scope;

/** A page goes by its folder, since some hosts redirect `index.html` there. */
export function addressOf(url: string): string {
  const { origin, pathname } = new URL(url, ROOT);
  return origin + pathname.replace(/\/index\.html$/, '/');
}

/** This release's files: where each is kept in the cache, by its address. */
export const keys: ReadonlyMap<string, string> = new Map(
  self.__WB_MANIFEST.map(({ url, revision }) => {
    const address = addressOf(url);
    return [address, revision ? `${address}?revision=${revision}` : address];
  }),
);
