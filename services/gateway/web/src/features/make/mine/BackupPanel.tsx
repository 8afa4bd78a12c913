import { t } from "../../../i18n";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { inform } from "../../../ui/Notices";
import { KeepButtons } from "../../host/links/KeepLink";
import { isKept, noteKept } from "../../host/links/kept-links";
import { keysOf, myThings, readBackup, restore, type Things, writeBackup } from "./backup";

/** Far more than the fullest backup. */
const MOST_BYTES = 2_000_000;

export type Found = ReturnType<typeof readBackup>;

const contents = ({ decks, games, boards }: Things) =>
  t().mine.contents(decks.length, games.length, boards.length);

/** `page` is the address at which others find this page. */
export function Backup({ page, onFound }: { page: string; onFound(found: Found): void }) {
  const things = myThings();
  const keys = keysOf(things);
  const unkept = keys.filter((key) => !isKept(key)).length;
  const empty = keys.length + things.boards.length === 0;

  async function read(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    // Otherwise choosing the same file again would be no change.
    input.value = "";
    if (!file) return;
    const text = file.size > MOST_BYTES ? "" : await file.text();
    // The file of a single deck or game holds its own link, which opens it.
    const [single] = text.match(/#(studio|saved-games)=[\w.%-]+/) ?? [];
    if (single) location.hash = single;
    else onFound(readBackup(text));
  }
  return (
    <section class="panel stack my-backup">
      <h2>{t().mine.backup}</h2>
      {empty ? (
        <p>{t().mine.lostThem}</p>
      ) : (
        <>
          <p>{t().mine.backupWhy}</p>
          <p class={`banner ${unkept > 0 ? "" : "won"}`} role="status" hidden={keys.length === 0}>
            {unkept > 0 ? t().mine.onlyHere(unkept) : t().mine.allKept}
          </p>
          <KeepButtons
            title={t().mine.backupTitle}
            link={`${page}#${writeBackup(things)}`}
            keys={keys}
            copyLabel={t().mine.copyBackup}
          />
        </>
      )}
      <label class="button small deck-file">
        <Icon name="undo" />
        {t().mine.restoreFile}
        <input type="file" accept=".txt,text/plain" onChange={(event) => read(event.currentTarget)} />
      </label>
    </section>
  );
}

/** It asks first: on a borrowed computer, the keys would stay behind. */
export function RestoreDialog({ found, onClose }: { found: Found; onClose(): void }) {
  if (typeof found === "string") {
    return (
      <Dialog title={t().mine.cannotRestore} onClose={onClose}>
        <p>{t().mine.unreadable[found]}</p>
      </Dialog>
    );
  }
  function accept(things: Things) {
    const left = restore(things);
    noteKept(keysOf(things));
    inform(left > 0 ? t().mine.didNotFit(left) : t().mine.restored);
    onClose();
  }
  const actions = (
    <>
      <button type="button" class="button" onClick={onClose}>
        {t().common.cancel}
      </button>
      <button type="button" class="button primary" onClick={() => accept(found)}>
        {t().mine.restore}
      </button>
    </>
  );
  return (
    <Dialog title={t().mine.restoreTitle} onClose={onClose} actions={actions}>
      <p>{t().mine.restoreText(contents(found))}</p>
    </Dialog>
  );
}
