import { useState } from "preact/hooks";
import { identity } from "../../../../browser/identity";
import { displayName, t } from "../../../../i18n";
import { rename } from "../../../../net/actions";
import { bringsName, defaultName } from "../../../../net/names";
import type { Room } from "../../../../state/state";

export function takesNames({ seat, settings, isPublic }: Room): boolean {
  return seat !== null && !isPublic && (!settings.generatedNames || settings.requireName);
}

/** Under generated names the seat's name is not the typed one, which only the host's report shows. */
function typedName({ seat, settings }: Room): string {
  if (settings.generatedNames) return identity.name ?? "";
  return !seat || seat.name === defaultName(seat.id) ? "" : seat.name;
}

export function wantsName(room: Room): boolean {
  return takesNames(room) && typedName(room) === "" && !bringsName(room);
}

/** An invite skips the menu, so the room is where its guests say who they are. */
export function NameForm({ room }: { room: Room }) {
  const [draft, setDraft] = useState<string | null>(null);
  if (!takesNames(room)) return null;

  async function save(event: Event) {
    event.preventDefault();
    if (draft === null) return;
    if (draft.trim() === "" || (await rename(draft)))
      setDraft((latest) => (latest === draft ? null : latest));
  }

  return (
    <>
      <form class="field-row" onSubmit={save}>
        <label class="field">
          <span class="label">{t().common.yourName}</span>
          <input
            value={draft ?? typedName(room)}
            placeholder={room.settings.generatedNames ? undefined : displayName(room.seat?.name ?? "")}
            dir="auto"
            maxLength={256}
            autocomplete="nickname"
            enterKeyHint="done"
            onInput={(event) => setDraft(event.currentTarget.value)}
            onBlur={save}
          />
        </label>
        <button type="submit" class="button">
          {t().room.saveName}
        </button>
      </form>
      {room.seat?.nameHeld && <p class="note">{t().room.ownNameHeld}</p>}
    </>
  );
}
