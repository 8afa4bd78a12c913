import { preferences } from "../../../../browser/preferences";
import { isolate, t } from "../../../../i18n";
import { language } from "../../../../i18n/format";
import { clueOf, type Deck, deckOf, nameOf, type Wording } from "../../../../net/decks";
import { callLanguageOf } from "../../../../net/languages";
import { OPENING } from "../../../../sound/voice";
import { deckSize } from "../../../../state/board";
import type { Room } from "../../../../state/state";
import { artistName } from "../../../../ui/Credits";
import { hyphenated } from "../../../../ui/type/hyphens";
import { Typeset } from "../../../../ui/type/Typeset";
import { Countdown } from "../Status";
import { goalLine } from "../wins/winner-lines";
import { riddleOf } from "./riddle";

const LONG = 76;

/** The style sets longer words smaller. */
function Words({ class: kind, words: { text, lang } }: { class: string; words: Wording }) {
  return (
    <p
      class={`${kind} ${text.length > LONG ? "long" : ""}`}
      style={{ "--letters": text.length }}
      lang={lang}
      dir="auto"
      translate={false}
    >
      <Typeset text={kind === "call-name" ? hyphenated(text, lang || language.value) : text} />
    </p>
  );
}

/** A second name for the card: the one that it was called by, or the reader's, or Lotería's own. */
function otherName({ settings }: Room, deck: Deck | null, icon: number): Wording | undefined {
  const shown = nameOf(deck, icon).text;
  const calledIn = deck && settings.callBy === "translation" && callLanguageOf(deck, settings);
  const wanted = [preferences.value.helper, calledIn || language.value];
  if (deck?.id === "loteria") wanted.push("es");
  return wanted.map((tag) => nameOf(deck, icon, tag)).find(({ text, lang }) => lang && text !== shown);
}

function Called({ room, icon }: { room: Room; icon: number }) {
  const deck = deckOf(room.roundDeck);
  const other = otherName(room, deck, icon);
  // The game's own decks are credited in the lobby, the result and the help, and not on every call.
  const artist = deck?.builtIn === false && deck.cards[icon]?.artist;
  const verse = clueOf(deck, icon, room);
  return (
    <>
      <Words class="call-name" words={nameOf(deck, icon)} />
      <p class="call-artist">
        {other && <i lang={other.lang}>{other.text}</i>}
        {other && artist && " · "}
        {artist && t().room.artBy(isolate(artistName(artist)))}
      </p>
      {verse && <Words class="call-verse" words={verse} />}
    </>
  );
}

/** What the caller last said. */
export function CallSaid({ room }: { room: Room }) {
  const riddle = riddleOf(room);
  if (riddle) return <Words class="call-clue" words={riddle.words} />;
  const last = room.calledIcons.at(-1);
  if (last !== undefined) return <Called room={room} icon={last} />;
  return (
    <>
      <Words class="call-name" words={OPENING} />
      <p class="call-artist">{t().common.getReady}</p>
      <Words class="call-verse" words={{ text: goalLine(room.goal.pattern), lang: undefined }} />
    </>
  );
}

/** The count of calls, and the time to the next. */
export function CallPace({ room }: { room: Room }) {
  return (
    <>
      <p class="call-count">
        {t().room.callCount(room.clue?.number ?? room.calledIcons.length, deckSize(room))}
      </p>
      <Countdown room={room} />
    </>
  );
}

export function CallWords({ room }: { room: Room }) {
  return (
    <>
      <CallSaid room={room} />
      <CallPace room={room} />
    </>
  );
}
