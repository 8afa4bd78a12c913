import { ask, useAnswer } from "./api";
import type { DeckDetails, DeckEntry } from "./api.gen";
import { Cards } from "./Evidence";
import { size } from "./format";
import { ActButton, Pending, Section } from "./parts";
import { BlockButton, TakeDownDeck } from "./Remedies";
import { t } from "./words";

export function deckFacts(deck: DeckEntry): string {
  const facts = [
    t.deckKinds[deck.kind],
    deck.gone ? t.deleted : t.cards(deck.cards),
    deck.size > 0 && size(deck.size),
  ];
  return [...facts, deck.reports > 0 && t.reportCount(deck.reports)].filter(Boolean).join(" · ");
}

export function Deck({ id }: { id: string }) {
  const { body, problem } = useAnswer<DeckDetails>(`/decks/${encodeURIComponent(id)}`);
  if (!body || problem) return <Pending problem={problem} />;
  const { deck, editions } = body;
  const title = deck.title || t.untitled;
  return (
    <Section title={title}>
      <p class="note">{deckFacts(deck)}</p>
      <div class="row remedies">
        {deck.kind !== "built-in" && <TakeDownDeck id={deck.id} title={deck.title} />}
        {deck.kind === "studio" && !deck.gone && (
          <ActButton
            {...t.feature}
            kind="teal"
            subject={title}
            work={() => ask("POST", `/decks/${deck.id}/feature`, { version: editions[0]?.version })}
          />
        )}
        <BlockButton address={deck.uploader} label={t.blockUploader} />
      </div>
      {editions.map((edition, index) => (
        <div key={edition.version} class="stack evidence">
          {(index > 0 || deck.gone) && (
            <h3>
              {t.earlierEdition}: <bdi>{edition.title}</bdi>
            </h3>
          )}
          <Cards edition={edition} />
        </div>
      ))}
    </Section>
  );
}
