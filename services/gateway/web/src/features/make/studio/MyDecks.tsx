import { useEffect } from "preact/hooks";
import { CardBack } from "../../../ui/Card";
import { Icon } from "../../../ui/Icon";
import { dayOf } from "../deck-tools/words";
import { myDecks } from "../my-decks/store";
import { t } from "./words";

function show(): void {
  const list = document.querySelector(".studio-mine");
  list?.scrollIntoView({ block: "nearest" });
  list?.querySelector("a")?.focus();
}

/** On a phone the list is out of sight, under the form. */
export function MyDecksButton() {
  const { length } = myDecks.value;
  if (length === 0) return null;
  return (
    <button type="button" class="chip studio-to-mine" onClick={show}>
      {t().myDecks} ({length})
    </button>
  );
}

/** `sought` is for a visitor who came for this list. */
export function MyDecks({ idleDays, sought }: { idleDays: number; sought: boolean }) {
  useEffect(() => void (sought && show()), [sought]);
  if (myDecks.value.length === 0) return null;
  return (
    <section class="studio-mine">
      <h2>{t().myDecks}</h2>
      <ul>
        {myDecks.value.map(({ id, title, size, expiresAt }) => (
          <li key={id}>
            <a href={`#studio=${id}`}>
              <span class="slot">
                <CardBack />
              </span>
              <span>
                <b dir="auto">{title || t().untitled}</b>
                <span class="note">
                  {t().cardCount(size)} · {t().keptUntil(dayOf(expiresAt))}
                </span>
              </span>
              <Icon name="forward" />
            </a>
          </li>
        ))}
      </ul>
      <p class="note">{t().myDecksNote(idleDays)}</p>
    </section>
  );
}
