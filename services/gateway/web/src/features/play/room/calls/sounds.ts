/** Ties the music, the effects and the caller's voice to what happens in a room. */

import { computed, effect, signal } from "@preact/signals";
import { preferences } from "../../../../browser/preferences";
import { shout } from "../../../../i18n/shout";
import { deckOf, nameOf, type Wording } from "../../../../net/decks";
import { blip, click, fanfare, notYet, riffle } from "../../../../sound/effects";
import { audio } from "../../../../sound/mixer";
import { type Mood, startMusic } from "../../../../sound/music";
import { OPENING, speak } from "../../../../sound/voice";
import type { GameEvent, Room } from "../../../../state/state";
import { listen, state } from "../../../../state/store";
import { riddleOf } from "./riddle";

function say(words: Wording | undefined): void {
  if (words && preferences.peek().voice) speak(words.text, words.lang);
}

function mood(): Mood {
  const { room } = state.peek();
  if (room?.phase !== "playing") return "waiting";
  return room.oneAway > 0 ? "close" : "playing";
}

function sound(event: GameEvent, room: Room): void {
  switch (event.type) {
    case "tapped":
      click(event.tap.marked);
      break;
    case "gameStarted":
      riffle();
      say(OPENING);
      break;
    case "clueCalled":
      blip(true);
      say(riddleOf(room)?.words);
      break;
    case "newIcon":
      blip();
      say(nameOf(deckOf(room.roundDeck), event.data.icon));
      break;
    case "placeWon":
    case "gameOver":
      fanfare(room.ownWins.some(({ round }) => round === room.round) || room.boards.length === 0);
      say({ text: shout.peek(), lang: "es" });
      break;
    case "problem":
      if (event.problem?.reason === "no_pattern" || event.problem?.reason === "not_called") notYet();
  }
}

export function startSounds(): void {
  const visible = signal(!document.hidden);
  document.addEventListener("visibilitychange", () => {
    visible.value = !document.hidden;
  });
  const tune = computed(
    () => preferences.value.music && audio.value === "running" && visible.value && state.value.room !== null,
  );
  effect(() => (tune.value ? startMusic(mood) : undefined));
  listen((event, { room }) => room && sound(event, room));
}
