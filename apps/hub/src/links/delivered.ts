// Undoes what chat and mail apps do to a link on its way.

/** An app may escape a link that another has escaped already. */
const percentDecoded = (text: string): string =>
  text.replace(/(?:%(?:25)*[\da-f]{2})+/gi, (run) => {
    const codes = run.match(/[\da-f]{2}(?=%|$)/gi) ?? [];
    return new TextDecoder().decode(Uint8Array.from(codes, (code) => parseInt(code, 16)));
  });

/** Line breaks, a reply's quote marks, Markdown's escapes and unseen characters. */
const INSERTED = /<w?br\s*\/?>|&(?:gt|nbsp|shy);|[\s>\\\p{Default_Ignorable_Code_Point}]/giu;

/** Text with its escapes undone, and without its spaces or anything that was put into it. */
export const cleanText = (text: string): string =>
  percentDecoded(text)
    .replace(/&#(x[\da-f]{1,4}|\d{1,5});/gi, (_, code: string) =>
      String.fromCharCode(Number(`0${code}`)),
    )
    .replace(INSERTED, '');

/** A fragment as it was sent, but for any punctuation after it. */
export function cleanFragment(hash: string): string {
  const plain = cleanText(hash)
    // Quoted-printable mail.
    .replace(/=3D(?=\d+\.)/, '=')
    // Only links of format 1 have the signs that these stand for.
    .replaceAll('*', '_')
    .replace(/[–—]/g, '--');
  // Tracking parameters.
  return plain.replace(/(?<=.)[?&#].*/s, '');
}

const lettersOf = (text: string): string => text.replace(/[^a-z\d]/gi, '').toLowerCase();

/**
 * The page that an address with no page was meant to open, if that can be told.
 *
 * @param root The site's address, with its last slash.
 * @param folders Those of the site's pages, apart from home.
 */
export function intendedAddress(href: string, root: string, folders: string[]): string | undefined {
  if (!href.startsWith(root)) return undefined;
  const [, path = '', query = '', fragment = ''] =
    /^(.*?)((?:[?&]|%(?:25)*3F).*?)?((?:#|%(?:25)*23).*)?$/is.exec(href.slice(root.length)) ?? [];
  const name = lettersOf(percentDecoded(path).replace('index.html', ''));
  const folder = ['', ...folders].find((each) => lettersOf(each) === name);
  if (folder === undefined) return undefined;

  // A query that came escaped as a whole has each of its parts escaped once more.
  const search = query.startsWith('%')
    ? query.replace(/%(3F|3D|26|25)/gi, (escape) => decodeURIComponent(escape))
    : query.replace(/^&/, '?');
  // In a path, the browser has turned each backslash into a slash.
  const hash = fragment.replace(/^%(25)*23/, '#').replaceAll('/', '');
  const address = `${root}${folder && `${folder}/`}${search}${hash}`;
  // Otherwise a page that really is missing would load for ever.
  const isSamePage = new URL(address).pathname === new URL(href).pathname;
  return isSamePage ? undefined : address;
}
