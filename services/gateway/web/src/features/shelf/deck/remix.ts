import { language } from "../../../i18n/format";
import { type Deck, deckTitle } from "../../../net/decks";
import { deckPath, type Headers, request } from "../../make/deck-tools/request";
import type { Answer } from "../../make/deck-tools/types";
import { rememberDeck } from "../../make/my-decks/store";

const DAY_MS = 86_400_000;

interface Remix {
  id: string;
  editKey: string;
}

/** Makes a copy of the deck that is the visitor's own, and puts it among their decks. */
export async function remix(deck: Deck, passphrase = ""): Promise<Answer<Remix>> {
  const headers: Headers = passphrase ? { "X-Passphrase": encodeURIComponent(passphrase.trim()) } : {};
  const answer = await request<Remix>(
    "POST",
    `${deckPath(deck.id)}/remixes?language=${language.value}`,
    headers,
  );
  if (answer.ok) {
    const { id, editKey } = answer.body;
    // The studio puts the true expiry in when it opens the deck.
    const expiresAt = Date.now() + DAY_MS;
    rememberDeck({ id, editKey, title: deckTitle(deck), size: deck.cards.length, expiresAt });
  }
  return answer;
}
