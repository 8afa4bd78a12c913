import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { preferences } from "../../../browser/preferences";
import { displayName, t } from "../../../i18n";
import { rename } from "../../../net/actions";
import { createGame, enterBy, joinGame } from "../../../net/entry";
import { dismissExitReason } from "../../../net/session";
import { on, report, state } from "../../../state/store";
import { Icon } from "../../../ui/Icon";
import { inform } from "../../../ui/Notices";
import { RoundButton } from "../../../ui/RoundButton";
import { Screen } from "../../../ui/Screen";
import { Shelf } from "../../shelf/covers/Shelf";
import { explainExit } from "../entering/exit-reasons";
import { SeatOffer } from "../entering/SeatOffer";
import { SiteLinks } from "../site/Site";
import { Hero } from "./Hero";
import { OtherWays } from "./OtherWays";
import { People } from "./People";
import "./menu.css";

/** Kept outside the component, so that a spell on the waiting screen loses nothing. */
const typed = signal<{ name?: string; code: string }>({ code: "" });
const type = (change: Partial<typeof typed.value>) => {
  typed.value = { ...typed.peek(), ...change };
};
on("roomState", () => {
  typed.value = { code: "" };
});

/** Strangers meet at a public table, so it shows nobody's own name. */
function PlayButton({ named }: { named: boolean }) {
  async function play() {
    if ((await enterBy("quickPlay", {})).ok && named) inform(t().menu.nameNotUsed);
  }
  return (
    <button type="button" class="button gold large play" aria-describedby="play-note" onClick={play}>
      <Icon name="play" />
      {t().menu.play}
      <small id="play-note" aria-hidden="true">
        {t().menu.playNote}
      </small>
    </button>
  );
}

export function Menu() {
  const { exitReason, lastCode, me, publicTables } = state.value;
  const { name = preferences.peek().name, code } = typed.value;
  const nameField = useRef<HTMLInputElement>(null);
  // Both ways in are refused a bad name too, so this only keeps the list of people up to date.
  const showName = () => name.trim() && name.trim() !== me?.name && rename(name);

  async function join(event: Event) {
    event.preventDefault();
    if (!code.trim()) return report({ reason: "code_missing" });
    if ((await joinGame(name, code))?.startsWith("name_")) nameField.current?.focus();
  }

  return (
    <Screen name="menu">
      <Hero />
      <div class="entry">
        {exitReason && (
          <div class="banner farewell">
            <p role="alert">{explainExit(exitReason)}</p>
            {exitReason === "new_session" && lastCode && (
              <button type="button" class="button small" onClick={() => joinGame(name, lastCode)}>
                {t().menu.joinAgain}
              </button>
            )}
            <RoundButton icon="close" label={t().common.close} onClick={dismissExitReason} />
          </div>
        )}
        <SeatOffer decline={t().menu.declineOffer} />
        {publicTables && <PlayButton named={name.trim() !== ""} />}
        <div class="panel stack">
          <label class="menu-name">
            <span>{t().common.yourName}</span>
            <input
              ref={nameField}
              value={name}
              placeholder={me ? displayName(me.name) : undefined}
              dir="auto"
              maxLength={256}
              autocomplete="nickname"
              enterKeyHint="done"
              onInput={(event) => type({ name: event.currentTarget.value })}
              onChange={showName}
            />
          </label>
          <form class="field-row" onSubmit={join}>
            <input
              class="code-input"
              value={code}
              aria-label={t().common.roomCode}
              placeholder={t().common.roomCode}
              maxLength={500}
              autocomplete="off"
              autocapitalize="characters"
              autocorrect="off"
              spellcheck={false}
              enterKeyHint="go"
              onInput={(event) => type({ code: event.currentTarget.value })}
            />
            <button type="submit" class="button teal">
              {t().menu.joinGame}
            </button>
          </form>
        </div>
        <OtherWays onCreate={() => createGame(name, {})} />
        {!exitReason && <People />}
      </div>
      <Shelf />
      <SiteLinks />
    </Screen>
  );
}
