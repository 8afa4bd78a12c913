/** The pages that go to the printer. They fit both A4 and US Letter, and never show on screen. */
import type { Deck } from "../../../net/decks";
import type { PaperBoard } from "../../../protocol.gen";
import type { Room } from "../../../state/state";
import { Card } from "../../../ui/Card";
import { DeckCredit } from "../../../ui/Credits";
import { CallSheets } from "./CallSheets";
import { PaperTitle } from "./PaperTitle";
import { t } from "./words";
import "./paper.css";

export interface PrintJob {
  deck: Deck;
  cards: (PaperBoard & { number: number })[];
  settings: Room["settings"];
  saved: Room["saved"];
  perPage: number;
  callSheet: boolean;
  saveInk: boolean;
}

function PrintedCard({
  job,
  card: { id, card, number },
}: {
  job: PrintJob;
  card: PrintJob["cards"][number];
}) {
  const { deck, settings, saved } = job;
  // A deck may have an artist for each picture, and a small card has room for only its own.
  const drawn = deck.artists.filter((artist) =>
    card.flat().some((icon) => deck.cards[icon]?.artist === artist),
  );
  return (
    <div class="paper-card">
      <div class="paper-head">
        <PaperTitle saved={saved} />
        <span>{t().paperNumber(number)}</span>
        <span class="paper-id">
          {t().cardId} <b>{id}</b>
        </span>
      </div>
      <div class="paper-grid" style={{ "--columns": card.length }}>
        {card.flat().map((icon) => (
          <span key={icon}>
            <Card deck={deck} icon={icon} shows={settings.boardShows} />
          </span>
        ))}
      </div>
      <DeckCredit deck={drawn.length > 0 ? { ...deck, artists: drawn } : deck} />
    </div>
  );
}

export function Sheets({ job }: { job: PrintJob }) {
  const { cards, perPage, callSheet, saveInk } = job;
  const pages = Array.from({ length: Math.ceil(cards.length / perPage) }, (_, page) =>
    cards.slice(page * perPage, (page + 1) * perPage),
  );
  return (
    <div class={`sheets ${saveInk ? "save-ink" : ""}`}>
      {pages.map((page, index) => (
        <div key={index} class={`sheet of-${perPage}`}>
          {page.map((card) => (
            <PrintedCard key={card.id} job={job} card={card} />
          ))}
        </div>
      ))}
      {callSheet && <CallSheets {...job} />}
    </div>
  );
}
