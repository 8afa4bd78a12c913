import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { listOf } from "../../../i18n/format";
import { type CoverCard, type DeckSummary, deckTitle, pictureUrl } from "../../../net/decks";
import { ballsOf } from "../../../state/board";
import { Ball, CardBack, CardFace } from "../../../ui/Card";

const ARTISTS_NAMED = 2;
const GROUNDS = 6;

/** Whether the element has come into view, or nearly. A browser's own lazy loading starts screens ahead. */
function useSeen() {
  const element = useRef<HTMLSpanElement>(null);
  const [seen, setSeen] = useState(false);
  useEffect(() => {
    if (seen || !element.current) return undefined;
    const watcher = new IntersectionObserver(
      (changes) => setSeen(changes.some((each) => each.isIntersecting)),
      {
        rootMargin: "120px",
      },
    );
    watcher.observe(element.current);
    return () => watcher.disconnect();
  }, [seen]);
  return [element, seen] as const;
}

function cardsOf({ cover, previews }: DeckSummary): CoverCard[] {
  return cover?.length ? cover : previews.map((picture) => ({ name: "", picture }));
}

function byline({ builtIn, artists, size = 54 }: DeckSummary): string {
  if (builtIn || artists.length === 0) return t().covers.cardCount(size);
  const others = artists.length - ARTISTS_NAMED;
  return t().covers.by(
    listOf(others > 1 ? [...artists.slice(0, ARTISTS_NAMED), t().covers.others(others)] : artists),
  );
}

/** Three of a deck's cards and its title, as a link to its page. */
export function Cover({ deck, onOpen }: { deck: DeckSummary; onOpen(): void }) {
  const [art, seen] = useSeen();
  const cards = cardsOf(deck);
  const balls = deck.builtIn ? ballsOf(deck) : 0;
  const lettered = cards.every(({ picture }) => !picture);
  const ground = [...deck.id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % GROUNDS;
  return (
    <a
      class={`cover ground-${ground}`}
      href={`#deck=${encodeURIComponent(deck.id)}`}
      data-deck={deck.id}
      onClick={(event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        onOpen();
      }}
    >
      <span ref={art} class={`cover-art ${lettered ? "apart" : ""}`} aria-hidden="true">
        {[1, 2, 0].map((place) => {
          const card = seen ? cards[place] : undefined;
          return (
            <span key={place} class="slot">
              {card && balls ? (
                <Ball icon={Number(card.name.split(" ").at(-1)) - 1} balls={balls} />
              ) : card ? (
                <CardFace
                  icon={ground + place}
                  name={card.name}
                  src={card.picture && pictureUrl(card.picture)}
                  crop={card.crop}
                  shows="pictures"
                />
              ) : (
                <CardBack />
              )}
            </span>
          );
        })}
      </span>
      <b dir="auto">{deckTitle(deck)}</b> <small dir="auto">{byline(deck)}</small>
      {deck.featured && <em>{t().covers.featured}</em>}
    </a>
  );
}
