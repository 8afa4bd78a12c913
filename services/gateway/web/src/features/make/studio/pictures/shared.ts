/** Changes to a deck that concern the shared pictures, which every server has and no deck stores. */

import type { Content, Draft, Suggestions } from "../../deck-tools/types";

export const isShared = (path: string | null): boolean => /^\/decks\/pictures\/[a-z]+-/.test(path ?? "");

/** Whether the maker gave it a picture. A shared one gives way to theirs. */
export const hasOwnPicture = ({ picture }: Draft): boolean => picture !== null && !isShared(picture);

/**
 * `found` answers the names of `asked`, in order. The maker may have worked on since, so a picture goes only to
 * a card that is among `wanted`, is still so named and still has none, and only if no other card has it.
 */
export function withSuggestions(
  content: Content,
  asked: Draft[],
  wanted: Draft[],
  found: Suggestions,
): Content {
  const taken = new Set(content.cards.map(({ picture }) => picture));
  const cards = content.cards.map((card) => {
    const place = asked.findIndex(({ id, name }) => id === card.id && name === card.name);
    const picture = found.pictures[place]?.picture;
    const takes = picture && !card.picture && !taken.has(picture) && wanted.some(({ id }) => id === card.id);
    return takes ? { ...card, picture, crop: null } : card;
  });
  return { ...content, cards, language: content.language || (found.language ?? "") };
}

export function withoutShared(content: Content): Content {
  const cards = content.cards.map((card) =>
    isShared(card.picture) ? { ...card, picture: null, crop: null } : card,
  );
  return { ...content, cards };
}
