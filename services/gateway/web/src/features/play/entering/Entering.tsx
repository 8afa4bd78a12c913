/** What a tab shows on its way into a room. */

import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { explain } from "../../../i18n/problems";
import { offers } from "../../../net/invites";
import { enterAs } from "../../../net/joining";
import { startOver } from "../../../net/session";
import { report, state } from "../../../state/store";
import { CardBack } from "../../../ui/Card";
import { Screen } from "../../../ui/Screen";
import { SeatOffer } from "./SeatOffer";

function Cancel() {
  return (
    <button type="button" class="button ghost small" onClick={startOver}>
      {t().common.cancel}
    </button>
  );
}

function NameAtDoor() {
  const [name, setName] = useState("");
  function submit(event: Event) {
    event.preventDefault();
    if (name.trim()) enterAs(name);
    else report({ reason: "name_empty" });
  }
  return (
    <form class="panel stack" onSubmit={submit}>
      <p>{t().entering.nameAtDoor}</p>
      <input
        value={name}
        aria-label={t().common.yourName}
        placeholder={t().common.yourName}
        dir="auto"
        maxLength={256}
        // The browser would suggest the names of the pupils before.
        autocomplete="off"
        enterKeyHint="go"
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <button type="submit" class="button teal">
        {t().entering.comeIn}
      </button>
    </form>
  );
}

function Progress() {
  const { refusal, projected } = state.value;
  if (offers.value.length > 0) return <SeatOffer decline={t().entering.joinAsNew} />;
  if (refusal && !projected) return <NameAtDoor />;
  if (!refusal) return <p aria-hidden="true">{t().entering.entering}</p>;
  return (
    <div class="panel stack" role="alert">
      <p>{explain(refusal)}</p>
      {refusal.reason !== "bad_moderator_key" && <p class="note">{t().entering.screenReturns}</p>}
    </div>
  );
}

export function Entering() {
  return (
    <Screen name="doorway" title={t().entering.entering}>
      <span class="slot shuffling">
        <CardBack />
      </span>
      <Progress />
      <Cancel />
    </Screen>
  );
}

/** The gateway is too busy just now. */
export function WaitingForTurn() {
  return (
    <Screen name="doorway queue">
      <div class="queue-cards" aria-hidden="true">
        {[0, 1, 2].map((place) => (
          <span key={place} class="slot shuffling" style={{ "--place": place }}>
            <CardBack />
          </span>
        ))}
      </div>
      <h1 tabIndex={-1}>{t().entering.queueTitle}</h1>
      <p role="status">{t().entering.queueText}</p>
      {state.value.entering && <Cancel />}
    </Screen>
  );
}
