import { t } from "../../../i18n";
import { languageName } from "../../../i18n/format";
import { Dialog } from "../../../ui/Dialog";
import type { Clash } from "./model/merge";
import type { Question } from "./model/open-deck";

function describe({ field }: Clash, value: unknown): string {
  if (field === "card") return value ? t().studio.clashValues.kept : t().studio.clashValues.deleted;
  if (!value) return t().studio.clashValues.none;
  return typeof value === "string" ? value : t().studio.clashValues.changed;
}

function heading({ card, field, language }: Clash): string {
  const { fields, title } = t().studio;
  const inOneLanguage = { names: fields.name, clues: fields.clue, moreClues: fields.clue, titles: title };
  const labels: Partial<Record<string, string>> = { ...fields, ...inOneLanguage };
  const label = (labels[field] ?? field) + (language ? ` (${languageName(language)})` : "");
  return card ? `${card}${t().common.colon}${label}` : label;
}

/** It opens only when asked for, so that no key meant for a field can answer it. Closing it decides nothing. */
export function ClashDialog({
  question: { clashes, answer },
  onClose,
}: {
  question: Question;
  onClose(): void;
}) {
  const actions = (["theirs", "mine"] as const).map((side) => (
    <button key={side} type="button" class="button" onClick={() => answer(side)}>
      {t().studio.keep[side]}
    </button>
  ));
  return (
    <Dialog title={t().studio.clashTitle} onClose={onClose} actions={actions}>
      <div class="stack">
        <p>{t().studio.clashText}</p>
        {clashes().map((clash, index) => (
          <section key={index} class="studio-clash">
            <h3>{heading(clash)}</h3>
            {(["theirs", "mine"] as const).map((side) => (
              <p key={side}>
                <span class="label">{t().studio.sides[side]}</span>
                <bdi>{describe(clash, clash[side])}</bdi>
              </p>
            ))}
          </section>
        ))}
      </div>
    </Dialog>
  );
}
