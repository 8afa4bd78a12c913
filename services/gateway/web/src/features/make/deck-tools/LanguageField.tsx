import { t } from "../../../i18n";
import { languageName } from "../../../i18n/format";
import type { Deck } from "../../../net/decks";

interface Props {
  deck: Deck;
  /** A language's code, or "" for the deck's own names. */
  chosen: string;
  onChoose(language: string): void;
}

/** Chooses the language of the cards' names, where the deck has more than one. */
export function LanguageField({ deck, chosen, onChoose }: Props) {
  const codes = [...new Set(deck.cards.flatMap(({ names }) => Object.keys(names)))];
  const sameAsOwn = (code: string) =>
    code === deck.language || deck.cards.every(({ name, names }) => names[code] === name);
  const own = deck.language ?? codes.find(sameAsOwn);
  const others = codes
    .filter((code) => code !== own)
    .sort((one, other) => languageName(one).localeCompare(languageName(other)));
  if (others.length === 0) return null;
  return (
    <label class="field">
      <span class="label">{t().deckTools.namesIn}</span>
      <select
        value={others.includes(chosen) ? chosen : (own ?? "")}
        onChange={(event) => onChoose(event.currentTarget.value)}
      >
        <option value={own ?? ""}>{own ? languageName(own) : t().deckTools.ownNames}</option>
        {others.map((code) => (
          <option key={code} value={code}>
            {languageName(code)}
          </option>
        ))}
      </select>
    </label>
  );
}
