/** The caller's list to tick: the cards themselves, or what is read out beside each answer. */
import { clueOf, type Deck, nameOf } from "../../../net/decks";
import { range } from "../../../state/board";
import type { Room } from "../../../state/state";
import { Card } from "../../../ui/Card";
import { DeckCredit } from "../../../ui/Credits";
import { PaperTitle } from "./PaperTitle";
import { t } from "./words";

const MOST_ON_A_PAGE = 64;

type Props = { deck: Deck } & Pick<Room, "settings" | "saved">;

function Head({ saved }: Pick<Room, "saved">) {
  return (
    <div class="paper-head">
      <PaperTitle saved={saved} />
      <b>{t().callSheet}</b>
      <span>{t().callSheetHow}</span>
    </div>
  );
}

function Pictures({ deck, saved }: Props) {
  const icons = range(deck.cards.length);
  const pages = Math.ceil(icons.length / MOST_ON_A_PAGE);
  const perPage = Math.ceil(icons.length / pages);
  return range(pages).map((page) => (
    <div key={page} class="sheet of-1">
      <div class="paper-card call-sheet">
        <Head saved={saved} />
        <div class="paper-grid" style={{ "--columns": Math.ceil(Math.sqrt(perPage)) }}>
          {icons.slice(page * perPage, (page + 1) * perPage).map((icon) => (
            <span key={icon}>
              <Card deck={deck} icon={icon} />
            </span>
          ))}
        </div>
        <DeckCredit deck={deck} />
      </div>
    </div>
  ));
}

/** Clues differ in length, so the printer breaks the pages. */
function Clues({ deck, saved, settings: { callBy, callLanguage } }: Props) {
  return (
    <div class="sheet call-sheet clue-sheet">
      <Head saved={saved} />
      <ol>
        {range(deck.cards.length).map((icon) => {
          const clue = callBy === "clue" ? clueOf(deck, icon) : nameOf(deck, icon, callLanguage);
          const answer = nameOf(deck, icon);
          return (
            <li key={icon}>
              <p dir="auto" lang={clue?.lang}>
                {clue?.text}
              </p>
              <b>
                {icon + 1}. <bdi lang={answer.lang}>{answer.text}</bdi>
              </b>
            </li>
          );
        })}
      </ol>
      <DeckCredit deck={deck} />
    </div>
  );
}

export function CallSheets(props: Props) {
  return ["clue", "translation"].includes(props.settings.callBy) ? (
    <Clues {...props} />
  ) : (
    <Pictures {...props} />
  );
}
