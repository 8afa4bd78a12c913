import { useState } from "preact/hooks";
import { useAnswer } from "./api";
import type { Storage as Stored } from "./api.gen";
import { deckFacts } from "./Deck";
import { size } from "./format";
import { Pending, Section } from "./parts";
import { BlockButton } from "./Remedies";
import { t } from "./words";

const UPLOADERS = 10;

function Usage({ label, used, budget }: { label: string; used: number; budget: number }) {
  return (
    <label class="usage">
      <span>{label}</span>
      <span class="note">{t.usedOf(size(used), size(budget))}</span>
      <progress value={used} max={budget || 1} />
    </label>
  );
}

export function Storage() {
  const { body: stored, problem } = useAnswer<Stored>("/storage");
  const [only, setOnly] = useState<string | null>(null);
  if (!stored) return <Pending problem={problem} />;
  const decks = stored.decks.filter(
    (deck) => only === null || (deck.kind === "studio" && deck.uploader === only),
  );
  const counted = stored.uploaders.reduce((sum, each) => sum + each.decks, 0);
  return (
    <div class="columns">
      <div class="stack">
        <Section title={t.space}>
          <Usage label={t.decks} used={stored.used} budget={stored.budget} />
          {stored.picturesBudget !== null && (
            <Usage label={t.pictures} used={stored.picturesUsed} budget={stored.picturesBudget} />
          )}
          <Usage
            label={t.savedGames(stored.savedGames)}
            used={stored.savedUsed}
            budget={stored.savedBudget}
          />
        </Section>
        {counted > 0 && (
          <Section title={t.byUploader}>
            <ul class="lines">
              {stored.uploaders.slice(0, UPLOADERS).map(({ address, decks, size: bytes }) => (
                <li key={address} class="line">
                  <span>
                    <button
                      type="button"
                      class="link"
                      aria-pressed={only === address}
                      onClick={() => setOnly(only === address ? null : address)}
                    >
                      {address ? <code>{address}</code> : t.unknown}
                    </button>
                    <small>
                      {t.deckCount(decks)} · {size(bytes)}
                    </small>
                  </span>
                  <BlockButton address={address} />
                </li>
              ))}
            </ul>
          </Section>
        )}
      </div>
      <Section title={t.byDeck}>
        {only !== null && (
          <button type="button" class="link" onClick={() => setOnly(null)}>
            {t.everyUploader}
          </button>
        )}
        {decks.length === 0 && <p class="note">{t.noDecks}</p>}
        <ul class="lines">
          {decks.map((deck) => (
            <li key={deck.id}>
              <a class="line" href={`#deck=${deck.id}`}>
                <span>
                  <bdi>{deck.title || t.untitled}</bdi>
                  <small>{deckFacts(deck)}</small>
                </span>
              </a>
            </li>
          ))}
        </ul>
        {stored.studioDecks > counted && <p class="note">{t.largest(counted, stored.studioDecks)}</p>}
      </Section>
    </div>
  );
}
