/** Safari reads the address some time after the click, and may ask the player first. */
const REVOKE_DELAY = 10 * 60 * 1000;

/** Has the browser save a file. */
export function download(document: Document, file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, REVOKE_DELAY);
}
