/** Decks that their owners have offered for the shelf. */

import { useState } from "preact/hooks";
import { ask, useAnswer } from "./api";
import type { DeckDetails, WaitingOffer } from "./api.gen";
import { deckFacts } from "./Deck";
import { Cards } from "./Evidence";
import { moment } from "./format";
import { ActButton, Pending } from "./parts";
import { t } from "./words";

const NOTE_LENGTH = 300;

/** The deck is not read again by itself, so what is accepted is what has been on show. */
function Offer({ offer: { deck, at, replaces } }: { offer: WaitingOffer }) {
  const { body, problem } = useAnswer<DeckDetails>(`/decks/${deck.id}`);
  const [topic, setTopic] = useState("");
  const [note, setNote] = useState("");
  const edition = body?.editions[0];
  if (!edition) return <Pending problem={problem} />;
  const title = edition.title || t.untitled;
  const facts = [deckFacts(body.deck), edition.licence || t.noLicence, moment(at)];
  const accepted = { version: edition.version, topics: topic ? [topic] : [] };
  return (
    <article class="panel stack case">
      <h2>
        <bdi>{title}</bdi>
      </h2>
      <p class="note">{[...facts, replaces && t.replaces(replaces)].filter(Boolean).join(" · ")}</p>
      <p dir="auto">{[...Object.values(edition.titles), ...edition.artists].join(" · ")}</p>
      <div class="stack evidence">
        <Cards edition={edition} whole />
      </div>
      <div class="row">
        <ActButton
          {...t.accept}
          kind="teal"
          subject={title}
          work={() => ask("POST", `/offers/${deck.id}/acceptance`, accepted)}
        >
          <label class="field">
            <span class="label">{t.topic}</span>
            <select value={topic} onChange={(event) => setTopic(event.currentTarget.value)}>
              {Object.entries({ "": t.noTopic, ...t.topics }).map(([id, name]) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        </ActButton>
        <ActButton
          {...t.decline}
          kind=""
          subject={title}
          work={() => ask("POST", `/offers/${deck.id}/refusal`, { note })}
        >
          <label class="field">
            <span class="label">{t.declineNote}</span>
            <input
              type="text"
              maxLength={NOTE_LENGTH}
              value={note}
              onInput={(event) => setNote(event.currentTarget.value)}
            />
          </label>
        </ActButton>
      </div>
    </article>
  );
}

/** The oldest few: each shows all its cards. */
const AT_ONCE = 5;

export function Offers({ offers }: { offers: WaitingOffer[] }) {
  if (offers.length === 0) return <p class="empty">{t.noOffers}</p>;
  return offers.slice(0, AT_ONCE).map((offer) => <Offer key={offer.deck.id} offer={offer} />);
}
