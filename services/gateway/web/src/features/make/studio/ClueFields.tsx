import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Icon } from "../../../ui/Icon";
import { Field } from "../deck-tools/Field";
import type { Clue, Draft } from "../deck-tools/types";
import { changeCard } from "./model/changes";
import { same } from "./model/merge";
import type { Project } from "./model/projects";

const BLANK: Clue = { clue: "", clues: {} };

export const cluesOf = ({ clue, clues, moreClues }: Draft): Clue[] => [{ clue, clues }, ...moreClues];

export function asFields([first = BLANK, ...moreClues]: Clue[]): Partial<Draft> {
  return { ...first, moreClues };
}

export const clueLabel = (place: number): string =>
  place ? t().studio.clueNumber(place + 1) : t().studio.fields.clue;

/** What they come to once the server has trimmed them, and dropped the empty and the repeated. */
function gist(clues: Clue[]): string[] {
  const texts = clues.map(({ clue, clues }) => [clue, ...Object.values(clues).sort()].join("|"));
  return [...new Set(texts.map((text) => text.normalize().replace(/[\s\p{C}]/gu, "")))].filter(Boolean);
}

/** A card's clues, of which a round draws one. */
export function ClueFields({ project: { deck, limits }, card }: { project: Project; card: Draft }) {
  // A field must not vanish from under the cursor for being empty just now.
  const [typed, setTyped] = useState<Clue[] | null>(null);
  const clues = typed && same(gist(typed), gist(cluesOf(card))) ? typed : cluesOf(card);
  const box = useRef<HTMLDivElement>(null);
  const [focusing, setFocusing] = useState<{ place: number } | null>(null);
  useEffect(
    () => void (focusing && box.current?.querySelectorAll("textarea")[focusing.place]?.focus()),
    [focusing],
  );

  function change(next: Clue[], group?: string) {
    setTyped(next);
    const filled = next.filter((each) => !same(each, BLANK));
    deck.edit((now) => changeCard(now, card.id, asFields(filled)), group);
  }
  function write(place: number, clue: string) {
    change(
      clues.map((each, at) => (at === place ? { ...each, clue } : each)),
      `${card.id} clue ${place}`,
    );
  }
  function add() {
    const next = clues.at(-1)?.clue.trim() ? [...clues, BLANK] : clues;
    setTyped(next);
    setFocusing({ place: next.length - 1 });
  }
  function remove(place: number) {
    change(clues.filter((_, at) => at !== place));
    setFocusing({ place: Math.max(0, place - 1) });
  }

  const several = clues.length > 1;
  return (
    <div class="studio-clues" ref={box}>
      {clues.map(({ clue }, place) => (
        <div key={place}>
          <Field
            label={clueLabel(place)}
            value={clue}
            most={limits.clueLength}
            rows={2}
            placeholder={place ? "" : t().studio.clueHelp}
            onInput={(text) => write(place, text)}
          />
          {several && (
            <button
              type="button"
              class="button small"
              aria-label={t().studio.removeClue(place + 1)}
              onClick={() => remove(place)}
            >
              <Icon name="close" />
            </button>
          )}
        </div>
      ))}
      {(several || card.clue) && (
        <div>
          <button type="button" class="button small" onClick={add}>
            <Icon name="plus" />
            {t().studio.anotherClue}
          </button>
          {several && <p class="note">{t().studio.oneClueARound}</p>}
        </div>
      )}
    </div>
  );
}
