import { useEffect, useState } from "preact/hooks";
import { goTo } from "../../../browser/address";
import { t } from "../../../i18n";
import { listOf } from "../../../i18n/format";
import { configure } from "../../../net/actions";
import {
  type CoverCard,
  type Deck,
  type DeckSummary,
  deckList,
  deckOf,
  deckTitle,
  fetchDeck,
  pictureUrl,
  refreshDeckList,
} from "../../../net/decks";
import type { Room } from "../../../state/state";
import { CardFace } from "../../../ui/Card";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { myDecks } from "../../make/my-decks/store";
import { inShelfOrder, matching } from "../../shelf/covers/finding";
import { SearchField } from "../paging/SearchField";
import { callingFor, presetOf } from "./presets";

const FEWEST_CARDS = 9;
const MOST_OWN = 12;

function summaryOf(deck: Deck): DeckSummary {
  return { ...deck, previews: [], size: deck.cards.length, cover: deck.cards.slice(0, 3) };
}

function Previews({ cards = [] }: { cards: CoverCard[] | undefined }) {
  return (
    <span class="previews" aria-hidden="true">
      {cards.map(({ name, picture, crop }, place) => (
        <span key={place} class="slot">
          <CardFace
            icon={place}
            name={name}
            src={picture && pictureUrl(picture)}
            crop={crop}
            shows="pictures"
          />
        </span>
      ))}
    </span>
  );
}

/** The host's own decks as they are now, and then the shelf. */
function useOffered(): DeckSummary[] {
  const [own, setOwn] = useState<Deck[]>([]);
  useEffect(() => {
    void refreshDeckList();
    const wanted = myDecks
      .peek()
      .filter(({ size }) => size >= FEWEST_CARDS)
      .slice(0, MOST_OWN);
    void Promise.all(wanted.map(({ id }) => fetchDeck(id))).then((decks) =>
      setOwn(decks.filter((deck) => deck !== null)),
    );
  }, []);
  return [...own.map(summaryOf), ...inShelfOrder(deckList.value)];
}

function DeckDialog({ room, onClose }: { room: Room; onClose(): void }) {
  const [query, setQuery] = useState("");
  const decks = matching(useOffered(), query, (topic) => topic);

  async function choose(id: string) {
    const calling = id !== room.deck.id && callingFor(presetOf(room.settings), await fetchDeck(id));
    if ((await configure(room, { deck: id, ...calling })).ok) onClose();
  }
  // A room keeps its version of a deck, also when the deck has since been changed.
  function noteOn({ id, version, builtIn, artists, size = 0 }: DeckSummary): string {
    if (id === room.deck.id && version !== room.deck.version) return t().room.newVersion;
    return (!builtIn && listOf(artists)) || t().room.cardCount(size);
  }
  return (
    <Dialog title={t().covers.pickDeck} onClose={onClose} class="large">
      <div class="stack">
        <SearchField label={t().covers.searchDecks} query={query} onSearch={setQuery} />
        <div class="deck-picker">
          {decks.map((deck) => (
            <button
              key={deck.id}
              type="button"
              class="choice"
              aria-pressed={deck.version === room.deck.version}
              onClick={() => choose(deck.id)}
            >
              <Previews cards={deck.cover} />
              <bdi>{deckTitle(deck)}</bdi>
              <span class="note">{noteOn(deck)}</span>
            </button>
          ))}
          <button type="button" class="choice make-deck" onClick={() => goTo("studio")}>
            <Icon name="plus" />
            {t().room.makeDeck}
          </button>
        </div>
      </div>
    </Dialog>
  );
}

/** The room's deck, as a button that opens all the others. */
export function DeckPicker({ room }: { room: Room }) {
  const [open, setOpen] = useState(false);
  const deck = deckOf(room.deck);
  return (
    <>
      <button type="button" class="choice chosen-deck" onClick={() => setOpen(true)}>
        <Previews cards={deck?.cards.slice(0, 3)} />
        <bdi>{deck ? deckTitle(deck) : t().common.loading}</bdi>
        <span class="note">{t().room.changeDeck}</span>
      </button>
      {open && <DeckDialog room={room} onClose={() => setOpen(false)} />}
    </>
  );
}
