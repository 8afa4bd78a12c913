import { Field, LinkField } from "../deck-tools/Field";
import { Refused } from "../deck-tools/Refused";
import type { Draft } from "../deck-tools/types";
import { moveAloud } from "./Cards";
import { Languages, translated } from "./Languages";
import { changeCard } from "./model/changes";
import type { Project } from "./model/projects";
import { t } from "./words";

export function CardFields({ project, card, index }: { project: Project; card: Draft; index: number }) {
  const { deck, limits } = project;
  const change = (fields: Partial<Draft>) =>
    deck.edit((now) => changeCard(now, card.id, fields), `${card.id} ${Object.keys(fields)}`);
  const text = (key: "name" | "clue" | "artist" | "link", most: number) => ({
    label: t().fields[key],
    value: card[key],
    most,
    onInput: (value: string) => change({ [key]: value }),
  });
  const inLanguage = (key: "names" | "clues", code: string, label: string, most: number) => ({
    label,
    lang: code,
    value: card[key][code] ?? "",
    most,
    onInput: (value: string) => change({ [key]: translated(card[key], code, value) }),
  });
  const refused = deck.refused.value;
  return (
    <div class="stack">
      <Field class="studio-name" {...text("name", limits.nameLength)} />
      <Field {...text("clue", limits.clueLength)} rows={2} placeholder={t().clueHelp} />
      <div class="studio-pair">
        <Field {...text("artist", limits.nameLength)} />
        <LinkField key={card.id} {...text("link", limits.linkLength)} />
      </div>
      <Refused refusal={refused?.card === card.id ? refused : null} />
      <details>
        <summary>{t().otherLanguages}</summary>
        <Languages
          content={deck.content.value}
          most={limits.languages}
          fields={(code, name) => (
            <>
              <Field {...inLanguage("names", code, `${t().fields.name} (${name})`, limits.nameLength)} />
              <Field
                {...inLanguage("clues", code, `${t().fields.clue} (${name})`, limits.clueLength)}
                rows={2}
              />
            </>
          )}
        />
      </details>
      <div class="row fill" data-repeats>
        {([-1, 1] as const).map((step) => (
          <button
            key={step}
            type="button"
            class="button small"
            onClick={() => moveAloud(project, card.id, index + step)}
          >
            {step < 0 ? t().moveEarlier : t().moveLater}
          </button>
        ))}
      </div>
    </div>
  );
}
