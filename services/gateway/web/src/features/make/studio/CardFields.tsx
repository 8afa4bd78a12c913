import { t } from "../../../i18n";
import { Field, LinkField } from "../deck-tools/Field";
import { Refused } from "../deck-tools/Refused";
import type { Draft } from "../deck-tools/types";
import { moveAloud } from "./Cards";
import { asFields, ClueFields, clueLabel, cluesOf } from "./ClueFields";
import { Languages, translated } from "./Languages";
import { changeCard } from "./model/changes";
import type { Project } from "./model/projects";

export function CardFields({ project, card, index }: { project: Project; card: Draft; index: number }) {
  const { deck, limits } = project;
  const change = (fields: Partial<Draft>) =>
    deck.edit((now) => changeCard(now, card.id, fields), `${card.id} ${Object.keys(fields)}`);
  const text = (key: "name" | "artist" | "link", most: number) => ({
    label: t().studio.fields[key],
    value: card[key],
    most,
    onInput: (value: string) => change({ [key]: value }),
  });
  const clues = cluesOf(card);
  const translateClue = (place: number, code: string, text: string) =>
    change(
      asFields(
        clues.map((each, at) =>
          at === place ? { ...each, clues: translated(each.clues, code, text) } : each,
        ),
      ),
    );
  const refused = deck.refused.value;
  return (
    <div class="stack">
      <Field class="studio-name" {...text("name", limits.nameLength)} />
      <ClueFields key={card.id} project={project} card={card} />
      <Refused refusal={refused?.card === card.id ? refused : null} />
      <details>
        <summary>{t().studio.more}</summary>
        <div class="stack">
          <div class="studio-pair">
            <Field {...text("artist", limits.nameLength)} />
            <LinkField key={card.id} {...text("link", limits.linkLength)} />
          </div>
          <Languages
            content={deck.content.value}
            most={limits.languages}
            fields={(code, name) => (
              <>
                <Field
                  label={`${t().studio.fields.name} (${name})`}
                  lang={code}
                  value={card.names[code] ?? ""}
                  most={limits.nameLength}
                  onInput={(text) => change({ names: translated(card.names, code, text) })}
                />
                {clues.map((each, place) => (
                  <Field
                    key={place}
                    label={`${clueLabel(place)} (${name})`}
                    lang={code}
                    value={each.clues[code] ?? ""}
                    most={limits.clueLength}
                    rows={2}
                    onInput={(text) => translateClue(place, code, text)}
                  />
                ))}
              </>
            )}
          />
          <div class="row fill" data-repeats>
            {([-1, 1] as const).map((step) => (
              <button
                key={step}
                type="button"
                class="button small"
                onClick={() => moveAloud(project, card.id, index + step)}
              >
                {step < 0 ? t().studio.moveEarlier : t().studio.moveLater}
              </button>
            ))}
          </div>
        </div>
      </details>{" "}
    </div>
  );
}
