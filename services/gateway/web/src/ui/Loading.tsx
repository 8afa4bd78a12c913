import { useEffect } from "preact/hooks";
import { reloadOnce } from "../browser/reload";
import { t } from "../i18n";
import { explain } from "../i18n/problems";
import { state } from "../state/store";
import { CardBack } from "./Card";
import { Screen } from "./Screen";

/** Stands in for a screen that is being fetched. */
export function Loading({ failed }: { failed: boolean }) {
  const online = state.value.connection === "online";
  // A deploy renames the page's files, and only a reload learns the new names. The seat is kept.
  useEffect(() => void (failed && online && reloadOnce()), [failed, online]);
  return (
    <Screen name="doorway" title={t().common.loading}>
      <span class="slot shuffling">
        <CardBack />
      </span>
      {failed && (
        <>
          <p>{explain({ reason: "load_failed" })}</p>
          <button type="button" class="button ghost small" onClick={() => location.reload()}>
            {t().common.reload}
          </button>
        </>
      )}
    </Screen>
  );
}
