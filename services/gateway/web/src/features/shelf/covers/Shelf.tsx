import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { goTo } from "../../../browser/address";
import { t } from "../../../i18n";
import { deckList, refreshDeckList } from "../../../net/decks";
import { on } from "../../../state/store";
import { Icon } from "../../../ui/Icon";
import { Cover } from "./Cover";
import { inShelfOrder, matching } from "./finding";
import "./covers.css";

/** Kept outside the component, so that the way back from a deck leads to the same place on the shelf. */
const query = signal("");
const topic = signal("");
let opened: string | null = null;
on("roomState", () => {
  opened = null;
});

const topicName = (id: string) => (t().covers.topics as Record<string, string>)[id] ?? id;

function Topics({ topics }: { topics: string[] }) {
  if (topics.length === 0) return null;
  return (
    <fieldset class="shelf-topics" aria-label={t().covers.topic} data-repeats>
      {["", ...topics].map((each) => (
        <button
          key={each}
          type="button"
          class="chip"
          aria-pressed={each === topic.value}
          onClick={() => {
            topic.value = each === topic.peek() ? "" : each;
            query.value = "";
          }}
        >
          {each ? topicName(each) : t().covers.allTopics}
        </button>
      ))}
    </fieldset>
  );
}

export function Shelf() {
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    void refreshDeckList();
    if (opened) list.current?.querySelector<HTMLElement>(`[data-deck="${CSS.escape(opened)}"]`)?.focus();
    opened = null;
  }, []);

  const decks = inShelfOrder(deckList.value);
  const ofTopic = decks.filter(({ topics }) => !topic.value || topics?.includes(topic.value));
  const shown = matching(ofTopic, query.value, topicName);
  return (
    <section class="shelf" aria-labelledby="shelf-title">
      <div class="shelf-head">
        <h2 id="shelf-title">
          {t().covers.pickDeck} <small>{t().covers.pickDeckNote}</small>
        </h2>
        <label class="shelf-search">
          <Icon name="search" />
          <input
            type="search"
            dir="auto"
            maxLength={100}
            autocomplete="off"
            enterKeyHint="search"
            aria-label={t().covers.searchDecks}
            placeholder={t().covers.searchExample}
            value={query.value}
            onInput={(event) => {
              query.value = event.currentTarget.value;
              topic.value = "";
            }}
          />
        </label>
      </div>
      <Topics topics={[...new Set(decks.flatMap(({ topics = [] }) => topics))]} />
      <p class={shown.length > 0 ? "unseen" : "shelf-empty"} role="status">
        {(query.value || topic.value) &&
          (shown.length > 0 ? t().covers.deckCount(shown.length) : t().covers.noDeck)}
      </p>
      <ul ref={list} class="shelf-covers">
        {shown.map((deck) => (
          <li key={deck.id}>
            <Cover
              deck={deck}
              onOpen={() => {
                opened = deck.id;
                goTo(`deck=${encodeURIComponent(deck.id)}`);
              }}
            />
          </li>
        ))}
        {decks.length > 0 && (
          <li>
            <button type="button" class="cover own" onClick={() => goTo("studio")}>
              <Icon name="plus" />
              <b>{t().covers.makeOwn}</b> <small>{t().covers.makeOwnNote}</small>
            </button>
          </li>
        )}
      </ul>
    </section>
  );
}
