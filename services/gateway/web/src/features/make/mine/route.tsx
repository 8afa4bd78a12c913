/** `#mine` lists this browser's decks and saved games, and `#mine=DATA` is a backup of them. */

import { useState } from "preact/hooks";
import { type RouteProps, replaceAddress } from "../../../browser/address";
import { backend, hostedElsewhere } from "../../../browser/backend";
import { t } from "../../../i18n";
import { Opening } from "../../host/saved-games/Opening";
import { DeckScreen, wayOut } from "../deck-tools/DeckScreen";
import { useFetched } from "../deck-tools/hooks";
import type { Terms } from "../deck-tools/types";
import { Backup, type Found, RestoreDialog } from "./BackupPanel";
import { readBackup } from "./backup";
import { Decks, Games } from "./Lists";
import "./mine.css";

export default function Mine({ fields, close }: RouteProps) {
  const [hostKey, setHostKey] = useState<string | null>(null);
  const [filed, setFiled] = useState<Found | null>(null);
  const fetched = useFetched<Terms>("/decks/studio.json");
  const terms = fetched?.ok ? fetched.body : null;
  const linked = fields.get("mine");
  const found = linked ? readBackup(`#mine=${linked}`) : filed;
  function endRestoring() {
    setFiled(null);
    replaceAddress("mine");
  }
  if (hostKey) return <Opening hostKey={hostKey} close={close} onBack={() => setHostKey(null)} />;
  // On itch.io every other game can read this page's storage, so no key is put there.
  const keeps = !hostedElsewhere || import.meta.env.DEV;
  return (
    <DeckScreen name="mine" back={wayOut(close)}>
      <h1 tabIndex={-1}>{t().mine.myThings}</h1>
      <div class="mine-parts">
        <Decks idleDays={terms?.idleDays} />
        <Games onOpen={setHostKey} />
        {keeps && <Backup page={new URL(terms?.publicUrl ?? `${backend}/`).href} onFound={setFiled} />}
      </div>
      {keeps && found && <RestoreDialog found={found} onClose={endRestoring} />}
    </DeckScreen>
  );
}
