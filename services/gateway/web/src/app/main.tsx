import { computed, effect } from "@preact/signals";
import { render } from "preact";
import { address, goTo } from "../browser/address";
import { moving } from "../browser/media";
import { preferences } from "../browser/preferences";
import { surviveTranslation } from "../browser/translation";
import { keepScreenOn } from "../browser/wake-lock";
import { loadWords } from "../i18n";
import { language } from "../i18n/format";
import { shoutWord } from "../i18n/shout";
import { connection } from "../net/commands";
import { keepMarksDelivered } from "../net/marks";
import { keepListedAtMenu } from "../net/menu-listing";
import { followRemoval } from "../net/removal";
import { startSession } from "../net/session";
import { startSound } from "../sound";
import { inRound } from "../state/selectors";
import { clearProblem, listen, report, state } from "../state/store";
import { guardPresses, holdPresses } from "../ui/press-guard";
import { App, RoomScreens } from "./App";
import { handleBack } from "./back";
import { keepPicturesAhead } from "./pictures";
import { keepAddressTrue } from "./routes";
import { keepPageCurrent } from "./updating";

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.classList.toggle("still", !moving.value);
});

listen((_event, { room }) => {
  shoutWord.value = room?.settings.shout === "loteria" ? "Lotería" : "Bingo";
});

// The room's screens come at the first sign that they will be needed.
for (const sign of ["pointerdown", "focusin"]) addEventListener(sign, RoomScreens.preload, { once: true });
listen(({ type }) => type === "entering" && RoomScreens.preload());

// What a feature must do from the first event on.
import.meta.glob("../features/*/*/start.ts", { eager: true });

addEventListener("online", () => connection?.wake());
document.addEventListener("visibilitychange", () => document.hidden || connection?.wake());
// Whoever edits a field is putting its error right.
addEventListener("input", () => clearProblem());
// Fingers are still on their way to the board when a round, or the room, ends under them.
listen((_event, now, { room }) => {
  const playing = now.room ? now.room.phase !== "over" : now.exitReason === null;
  if (room && inRound(room) && !playing) holdPresses();
});

function begin(): void {
  // A browser that has been told that it is too old must not take a seat unseen.
  if (document.getElementById("too-old")?.hidden) void startSession();
  // `iconix itch --deck` names the deck that the page opens on, unless the tab is on its way to a room.
  const ownDeck = document.querySelector<HTMLMetaElement>('meta[name="iconix-deck"]')?.content;
  if (ownDeck && !location.hash && !state.peek().entering) goTo(`deck=${encodeURIComponent(ownDeck)}`);
  followRemoval();
  keepListedAtMenu();
  keepAddressTrue();
  keepPicturesAhead();
  keepPageCurrent();
  handleBack();
  guardPresses();
  keepMarksDelivered();
  keepScreenOn(computed(() => state.value.room !== null));
  startSound();
  const root = document.getElementById("app");
  if (!root) return;
  root.replaceChildren();
  render(<App />, root);
  surviveTranslation(root);
  const chosen = computed(() => preferences.value.language);
  chosen.subscribe(() => loadWords().catch(() => report({ reason: "load_failed" })));
}

if (address.peek().has("code")) RoomScreens.preload();
loadWords().then(begin, () => {
  document.getElementById("app")?.remove();
  document.getElementById("not-loaded")?.removeAttribute("hidden");
});
