/** A phone may ask where to put the file before it reads it. */
const FILE_KEPT_MS = 600_000;

/** Hands a file to the browser's downloads. */
export function offerFile(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), FILE_KEPT_MS);
}
