const named = (selector: string, attribute: string): string =>
  document.querySelector(selector)?.getAttribute(attribute) ?? '';

/**
 * The address of the score server's API, if the page names one. So a hub with none asks no one.
 * A relative one starts from the site's root, where the manifest is.
 */
export function scoreServer(): URL | undefined {
  const address = named('meta[name=score-server]', 'content');
  if (!address) return undefined;
  return new URL(address, new URL(named('link[rel=manifest]', 'href'), location.href));
}
