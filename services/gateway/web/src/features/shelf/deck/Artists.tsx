import { t } from "../../../i18n";
import type { Deck } from "../../../net/decks";
import { artistName } from "../../../ui/Credits";

/** More than this many are folded behind their count. */
const MOST_IN_VIEW = 6;

/** The link's host is shown with it: a stranger chose where it leads. */
function Artist({ deck, name }: { deck: Deck; name: string }) {
  const link = deck.cards.find((card) => card.artist === name && card.link)?.link;
  const host = link?.match(/^https?:\/\/(?:www\.)?([^/?#]+)/)?.[1];
  return (
    <li>
      <bdi>{artistName(name)}</bdi>
      {host && (
        <a href={link} target="_blank" rel="noopener noreferrer nofollow ugc">
          {host}
        </a>
      )}
    </li>
  );
}

/** Everyone who drew the deck, each once. */
export function Artists({ deck }: { deck: Deck }) {
  const { length } = deck.artists;
  if (length === 0) return null;
  const list = (
    <ul>
      {deck.artists.map((name) => (
        <Artist key={name} deck={deck} name={name} />
      ))}
    </ul>
  );
  return length > MOST_IN_VIEW ? (
    <details class="deck-artists">
      <summary>{t().deck.artistCount(length)}</summary>
      {list}
    </details>
  ) : (
    <div class="deck-artists">
      {t().deck.drawnBy} {list}
    </div>
  );
}
