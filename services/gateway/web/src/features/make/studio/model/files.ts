/** Sorts what was dropped or chosen, and packs its pictures as the folder that the server reads. */

import { unzipSync, zipSync } from "fflate";
import { FILL, isPicture, shrink } from "../../deck-tools/shrink";
import type { Crop } from "../../deck-tools/types";

import type { Watcher } from "../../deck-tools/upload";

/** `path` starts with the folder that was brought, if one was. */
export interface Brought {
  path: string;
  file: File;
}

const MOST_FILES = 2000;
/** What a laptop can hold unpacked: about 150 photos from a phone. */
const MOST_UNPACKED = 600e6;
/** More than any exported deck, which must go back as it is. */
const LARGE_ZIP = 45e6;
const WORKBOOK = /\.(xlsx?|ods)$/i;
const LITTER = /(^|\/)(\.|__MACOSX|~\$|thumbs\.db$|desktop\.ini$|(licen[cs]e|notice|readme)(\.txt|\.md)?$)/i;

export const chosen = (files: File[]): Brought[] =>
  files.map((file) => ({ path: file.webkitRelativePath || file.name, file }));

async function walk(entry: FileSystemEntry, found: Brought[]): Promise<void> {
  if (found.length >= MOST_FILES || LITTER.test(entry.name)) return;
  if (entry.isFile) {
    const file = await new Promise<File>((ok, fail) => (entry as FileSystemFileEntry).file(ok, fail));
    found.push({ path: entry.fullPath.slice(1), file });
    return;
  }
  // A reader gives a hundred entries at a time.
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((ok, fail) => reader.readEntries(ok, fail));
    if (batch.length === 0) return;
    for (const each of batch) await walk(each, found);
  }
}

/** Call it during the event: the browser empties `transfer` afterwards. */
export async function dropped(transfer: DataTransfer): Promise<Brought[]> {
  const files = [...transfer.files];
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return chosen(files);
  const found: Brought[] = [];
  for (const entry of entries) await walk(entry, found);
  return found;
}

/**
 * A large zip's files, so that its photos can be shrunk. Null leaves the zip to the server, which also says
 * what is wrong with a damaged one.
 */
export async function unpack(zip: File): Promise<Brought[] | null> {
  if (zip.size < LARGE_ZIP || zip.size > MOST_UNPACKED) return null;
  let [count, size] = [0, 0];
  try {
    const files = unzipSync(new Uint8Array(await zip.arrayBuffer()), {
      filter({ name, originalSize }) {
        size += originalSize;
        if (size > MOST_UNPACKED || ++count > MOST_FILES) throw new RangeError("It holds too much.");
        return !LITTER.test(name) && !/(\/|\.zip)$/i.test(name);
      },
    });
    // fflate reads a name as Latin-1 unless the zip marks it, and those that a Mac makes do not.
    if (Object.keys(files).some((path) => /[\u0080-\u00ff]/.test(path))) return null;
    return Object.entries(files).map(([path, bytes]) => ({
      path,
      file: new File([bytes as Uint8Array<ArrayBuffer>], path.split("/").at(-1) ?? path),
    }));
  } catch (error) {
    console.warn("A zip could not be unpacked.", error);
    return null;
  }
}

export function sortOut(brought: Brought[]) {
  const folders = new Set(brought.map(({ path }) => path.match(/^[^/]+\//)?.[0] ?? ""));
  const [folder = ""] = folders.size === 1 ? folders : [];
  const kinds: Record<"pictures" | "zips" | "lists" | "details" | "others", Brought[]> = {
    pictures: [],
    zips: [],
    lists: [],
    details: [],
    others: [],
  };
  for (const { path: whole, file } of brought) {
    const path = whole.slice(folder.length);
    if (LITTER.test(path)) continue;
    if (isPicture(file)) kinds.pictures.push({ path, file });
    else if (/\.zip$/i.test(path)) kinds.zips.push({ path, file });
    else if (/^deck\.toml(\.txt)?$/i.test(path)) kinds.details.push({ path, file });
    // In a folder, a text file is more often a note than a list.
    else if (/\.([ct]sv|xlsx?|ods)$|^cards\./i.test(path) || (!folder && /\.(txt|json)$/i.test(path)))
      kinds.lists.push({ path, file });
    else kinds.others.push({ path, file });
  }
  // The first list names the pictures, and a workbook beside a CSV is most often what that was saved from.
  kinds.lists.sort((a, b) => Number(WORKBOOK.test(a.path)) - Number(WORKBOOK.test(b.path)));
  return { ...kinds, folder: folder.slice(0, -1) };
}

/**
 * A zip of the pictures, shrunk, with the list that names them, if any. `unreadable` names those left out.
 * `crop` is for all of them: with no list to say otherwise, a set of photos fills its cards.
 */
export async function pack(
  { pictures, lists: [list], details, folder }: Omit<ReturnType<typeof sortOut>, "zips" | "others">,
  { show, stop }: Watcher,
): Promise<{ zip: File | null; crop: Crop | null; unreadable: string[] }> {
  const bytes = async (file: File) => new Uint8Array(await file.arrayBuffer());
  const packed = new Map<string, Uint8Array>();
  const unreadable: string[] = [];
  let photos = !list;
  for (const [index, { path, file }] of pictures.entries()) {
    if (stop.aborted) return { zip: null, crop: null, unreadable };
    show({ stage: "shrinking", done: index, total: pictures.length });
    const shrunk = await shrink(file);
    if (!shrunk) {
      unreadable.push(path);
      continue;
    }
    photos &&= shrunk.crop !== null || /^bean\./i.test(path);
    // With no list, only the pictures at the top of a folder are cards.
    let name = list ? path : file.name;
    while (packed.has(name)) name = name.replace(/(\.\w+)?$/, " 2$&");
    packed.set(name, await bytes(shrunk.file));
  }
  if (list) packed.set("cards.csv", await bytes(list.file));
  if (packed.size === 0) return { zip: null, crop: null, unreadable };
  for (const { path, file } of details) packed.set(path, await bytes(file));
  const zip = zipSync(Object.fromEntries(packed), { level: 0 }) as Uint8Array<ArrayBuffer>;
  const name = `${folder || "pictures"}.zip`;
  return { zip: new File([zip], name, { type: "application/zip" }), crop: photos ? FILL : null, unreadable };
}
