import { useEffect, useState } from "preact/hooks";
import { goTo } from "../../../../browser/address";
import { t } from "../../../../i18n";
import { listOf } from "../../../../i18n/format";
import { type Deck, deckList, deckOf, deckTitle, fetchDeck, refreshDeckList } from "../../../../net/decks";
import type { Room } from "../../../../state/state";
import { Card } from "../../../../ui/Card";
import { Icon } from "../../../../ui/Icon";
import { myDecks } from "../../../make/my-decks/store";
import { useSetting } from "./useSetting";

const REFRESH_MS = 5000;
const FEWEST_CARDS = 9;
const MOST_OWN = 6;

/** The listed decks as they are now, and then the unlisted ones of `ids` that still exist. */
function useOffered(ids: string[]): Deck[] {
  const [unlisted, setUnlisted] = useState<Deck[]>([]);
  const wanted = ids.filter((id) => !deckList.value.some((deck) => deck.id === id));
  useEffect(() => {
    let drawn = true;
    async function refresh() {
      void refreshDeckList();
      const decks = await Promise.all(wanted.map(fetchDeck));
      if (drawn) setUnlisted(decks.filter((deck) => deck !== null));
    }
    void refresh();
    // An operator adds decks while a lobby is open. A deck of one's own is edited in another tab.
    const timer = setInterval(() => document.hidden || refreshDeckList(), REFRESH_MS);
    addEventListener("focus", refresh);
    return () => {
      drawn = false;
      clearInterval(timer);
      removeEventListener("focus", refresh);
    };
  }, [wanted.join()]);
  const listed = deckList.value.map(deckOf).filter((deck) => deck !== null);
  return [...listed, ...unlisted.filter(({ id }) => wanted.includes(id))];
}

function previewIcons(deck: Deck): number[] {
  const previews = deckList.value.find(({ version }) => version === deck.version)?.previews ?? [];
  const icons = previews.map((preview) => deck.cards.findIndex(({ picture }) => picture === preview));
  return [...new Set([...icons.filter((icon) => icon >= 0), 0, 1, 2])].slice(0, 3);
}

function Tile({ deck, note, ...input }: { deck: Deck; note: string; checked: boolean; onChange(): void }) {
  return (
    <label class="choice">
      <input type="radio" name="deck" {...input} />
      <span class="previews" aria-hidden="true">
        {previewIcons(deck).map((icon) => (
          <span key={icon} class="slot">
            <Card deck={deck} icon={icon} />
          </span>
        ))}
      </span>
      <bdi>{deckTitle(deck)}</bdi>
      {note && <span class="note">{note}</span>}
    </label>
  );
}

export function DeckPicker({ room }: { room: Room }) {
  const [chosen, choose] = useSetting(room, "deck");
  const own = myDecks.value.filter(({ size }) => size >= FEWEST_CARDS).map(({ id }) => id);
  const [all, setAll] = useState(false);
  const offered = useOffered([...new Set([...(all ? own : own.slice(0, MOST_OWN)), room.deck.id])]);
  // A room keeps its edition, also when the deck has since been replaced or removed.
  const kept = deckOf(room.deck);
  const outdated = kept !== null && !offered.some(({ version }) => version === kept.version);
  const decks = outdated ? [...offered, kept] : offered;
  const isKept = (deck: Deck) => deck.version === room.deck.version;

  function noteOn(deck: Deck): string {
    const editions = decks.filter(({ id }) => id === deck.id);
    if (editions.length > 1) return isKept(deck) ? t().room.keptEdition : t().room.newEdition;
    return deck.builtIn ? "" : listOf(deck.artists) || t().room.cardCount(deck.cards.length);
  }
  const tiles = (mine: boolean) =>
    decks
      .filter(({ id }) => own.includes(id) === mine)
      .map((deck) => (
        <Tile
          key={deck.version}
          deck={deck}
          note={noteOn(deck)}
          checked={deck.id === chosen && (chosen !== room.deck.id || isKept(deck))}
          onChange={() => choose(deck.id)}
        />
      ));

  return (
    <fieldset>
      <legend class="label">{t().room.deck}</legend>
      <div class="deck-picker">
        {tiles(false)}
        {own.length > 0 && <p class="label">{t().room.myDecks}</p>}
        {tiles(true)}
        {!all && own.length > MOST_OWN && (
          <button type="button" class="choice" onClick={() => setAll(true)}>
            {t().common.andMore(own.length - MOST_OWN)}
          </button>
        )}
        <button type="button" class="choice make-deck" onClick={() => goTo("studio")}>
          <Icon name="plus" />
          {t().room.makeDeck}
        </button>
      </div>
    </fieldset>
  );
}
