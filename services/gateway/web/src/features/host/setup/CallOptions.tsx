import { t } from "../../../i18n";
import { languageName } from "../../../i18n/format";
import { configure } from "../../../net/actions";
import { deckOf } from "../../../net/decks";
import { callLanguageOf, callLanguages, knownLanguages } from "../../../net/languages";
import type { Room } from "../../../state/state";
import { Select } from "./Fields";
import { lackingCount, waysToCall, withItsCompanions } from "./ways-to-call";

const ANSWER_AFTER = [0, 3000, 5000, 10000, 20000, 30000, 60000];

/** What a call shows first, and what the boards show. It offers only what the deck has. */
export function CallOptions({ room }: { room: Room }) {
  const { settings } = room;
  const deck = deckOf(room.deck);
  if (!deck) return <p>{t().common.loading}</p>;
  const change = (wish: Partial<typeof settings>) => configure(room, withItsCompanions(deck, settings, wish));
  const ways = waysToCall(deck, settings);
  const languages = knownLanguages(deck);
  const callLanguage = callLanguageOf(deck, settings);
  const lacking = lackingCount(deck, settings);
  return (
    <div class="options">
      <Select
        room={room}
        setting="callBy"
        choices={ways}
        name={(way) => t().tools.waysToCall[way]}
        onChoose={(callBy) => change({ callBy })}
        wide
      />
      {lacking > 0 && <p class="banner">{t().tools.lacking(lacking)}</p>}
      {settings.callBy === "translation" && callLanguage && (
        <Select
          room={{ ...room, settings: { ...settings, callLanguage } }}
          setting="callLanguage"
          choices={callLanguages(deck, settings.cardLanguage)}
          name={(tag) => languageName(tag)}
          wide
        />
      )}
      {settings.callBy !== "card" && (
        <Select
          room={room}
          setting="answerAfterMs"
          choices={ANSWER_AFTER}
          name={t().tools.answerAfter}
          wide
        />
      )}
      {(languages.some((tag) => tag !== deck.language) || settings.cardLanguage) && (
        <Select
          room={room}
          setting="cardLanguage"
          choices={["", ...languages]}
          name={(tag) => (tag ? languageName(tag) : t().tools.automatic)}
          onChoose={(cardLanguage) => change({ cardLanguage })}
          wide
        />
      )}
      {ways.includes("picture") && (
        <Select
          room={room}
          setting="boardShows"
          choices={["both", "names", "pictures"]}
          name={(shows) => t().tools.boardShows[shows]}
          wide
        />
      )}
      {!ways.includes("clue") && <p class="note">{t().tools.noClues}</p>}
    </div>
  );
}
