const readAttribute = (selector: string, attribute: string): string =>
  document.querySelector(selector)?.getAttribute(attribute) ?? '';

/**
 * The address of the score server's API, if the page has one. Without it the hub makes no request.
 * The server fills in the `meta` tag as it serves the page, so one build works with and without it.
 * A relative address starts from the site's root, where the manifest is.
 */
export function scoreServer(): URL | undefined {
  const address = readAttribute('meta[name=score-server]', 'content');
  if (!address) return undefined;
  return new URL(address, new URL(readAttribute('link[rel=manifest]', 'href'), location.href));
}
