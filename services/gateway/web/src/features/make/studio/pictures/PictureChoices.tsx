import { useEffect, useState } from "preact/hooks";
import { t } from "../../../../i18n";
import { language } from "../../../../i18n/format";
import { pictureUrl } from "../../../../net/decks";
import { beforeRetry, passes, request } from "../../deck-tools/request";
import type { Answer, Draft, FoundPictures } from "../../deck-tools/types";
import { setPicture } from "../model/changes";
import type { Project } from "../model/projects";
import "./pictures.css";

const PAUSE_MS = 250;

/** The last answer stays in view while the next is on its way. */
function useFound(text: string, languages: string[]): Answer<FoundPictures> | null {
  const [answer, setAnswer] = useState<Answer<FoundPictures> | null>(null);
  useEffect(() => {
    let wanted = true;
    async function ask() {
      while (wanted) {
        const found = await request<FoundPictures>(
          "POST",
          "/decks/suggestions/search",
          {},
          { text, languages },
        );
        if (wanted) setAnswer(found);
        if (found.ok || !passes(found)) return;
        await beforeRetry();
      }
    }
    const timer = setTimeout(ask, answer ? PAUSE_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [text, ...languages]);
  return answer;
}

/** The shared pictures that suit a card's name, or what is typed instead. Those on other cards are left out. */
export function PictureChoices({ project: { deck, limits }, card }: { project: Project; card: Draft }) {
  const [typed, setTyped] = useState("");
  const content = deck.content.value;
  const text = (typed.trim() || card.name).trim();
  const answer = useFound(text, [language.value, content.language]);
  const taken = new Set(content.cards.filter(({ id }) => id !== card.id).map(({ picture }) => picture));
  const found = answer?.ok ? answer.body.pictures : [];
  const free = found.filter(({ picture }) => !taken.has(picture));
  const why = !answer?.ok
    ? t().pictures.searchFailed
    : !text
      ? t().pictures.typeAWord
      : found.length
        ? t().pictures.allTaken
        : t().pictures.noneFound;
  return (
    <div class="studio-choices">
      <label class="field">
        <span class="label">{t().pictures.choices}</span>
        <input
          type="search"
          value={typed}
          placeholder={t().pictures.searchHelp}
          maxLength={limits.nameLength}
          dir="auto"
          autocomplete="off"
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <div class="studio-found" key={free[0]?.picture}>
        {free.map(({ label, picture }) => (
          <button
            key={picture}
            type="button"
            data-repeats
            title={label}
            aria-pressed={picture === card.picture}
            onClick={() => deck.edit((now) => setPicture(now, card.id, picture, null))}
          >
            <img src={pictureUrl(picture)} alt={label} loading="lazy" draggable={false} />
          </button>
        ))}
        <p class="note" role="status">
          {answer && free.length === 0 && why}
        </p>
      </div>
    </div>
  );
}
