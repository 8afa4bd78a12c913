import { useState } from "preact/hooks";
import { Field } from "../deck-tools/Field";
import type { Project } from "./model/projects";
import { t } from "./words";

const OTHER = "other";

/** Fixed once an artist has agreed to it. */
export function Licence({ project: { deck, limits } }: { project: Project }) {
  const { licence } = deck.content.value;
  const known = [...Object.keys(t().licenceNotes), t().onlyThisGame];
  const [own, setOwn] = useState(licence !== "" && !known.includes(licence));
  const agreed = deck.saved.value.call?.claims.some(
    ({ state }) => state === "offered" || state === "approved",
  );
  const notes: Partial<Record<string, string>> = t().licenceNotes;
  const change = (licence: string) => deck.edit((now) => ({ ...now, licence }), "licence");

  function choose(choice: string) {
    setOwn(choice === OTHER);
    if (choice !== OTHER) change(choice);
  }

  if (agreed) return <p class="note">{t().licenceAgreed(licence)}</p>;
  return (
    <>
      <div>
        <label class="field">
          <span class="label">{t().licence}</span>
          <select value={own ? OTHER : licence} onChange={(event) => choose(event.currentTarget.value)}>
            <option value="">{t().choose}</option>
            {known.map((each) => (
              <option key={each} value={each}>
                {each}
              </option>
            ))}
            <option value={OTHER}>{t().otherLicence}</option>
          </select>
        </label>
        {notes[licence] && <p class="note">{notes[licence]}</p>}
      </div>
      {own && <Field label={t().licenceText} value={licence} most={limits.licenceLength} onInput={change} />}
    </>
  );
}
