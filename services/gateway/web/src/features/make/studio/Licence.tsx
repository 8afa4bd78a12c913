import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Field } from "../deck-tools/Field";
import type { Project } from "./model/projects";

const OTHER = "other";

/** Fixed once an artist has agreed to it. */
export function Licence({ project: { deck, limits } }: { project: Project }) {
  const { licence } = deck.content.value;
  const known = [...Object.keys(t().openCall.licenceNotes), t().openCall.onlyThisGame];
  const [own, setOwn] = useState(licence !== "" && !known.includes(licence));
  const agreed = deck.saved.value.call?.claims.some(
    ({ state }) => state === "offered" || state === "approved",
  );
  const notes: Partial<Record<string, string>> = t().openCall.licenceNotes;
  const change = (licence: string) => deck.edit((now) => ({ ...now, licence }), "licence");

  function choose(choice: string) {
    setOwn(choice === OTHER);
    if (choice !== OTHER) change(choice);
  }

  if (agreed) return <p class="note">{t().openCall.licenceAgreed(licence)}</p>;
  return (
    <>
      <div>
        <label class="field">
          <span class="label">{t().deckTools.licence}</span>
          <select value={own ? OTHER : licence} onChange={(event) => choose(event.currentTarget.value)}>
            <option value="">{t().studio.choose}</option>
            {known.map((each) => (
              <option key={each} value={each}>
                {each}
              </option>
            ))}
            <option value={OTHER}>{t().openCall.otherLicence}</option>
          </select>
        </label>
        {notes[licence] && <p class="note">{notes[licence]}</p>}
      </div>
      {own && (
        <Field
          label={t().openCall.licenceText}
          value={licence}
          most={limits.licenceLength}
          onInput={change}
        />
      )}
    </>
  );
}
