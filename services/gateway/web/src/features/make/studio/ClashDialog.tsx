import { Dialog } from "../../../ui/Dialog";
import type { Clash, Side } from "./model/merge";
import { t } from "./words";

function describe({ field }: Clash, value: unknown): string {
  if (field === "card") return value ? t().clashValues.kept : t().clashValues.deleted;
  if (!value) return t().clashValues.none;
  if (field === "names" || field === "clues" || field === "titles") return Object.values(value).join(", ");
  return typeof value === "string" && field !== "picture" ? value : t().clashValues.changed;
}

/** Closing it keeps what is already saved, so that nothing is written over without a choice. */
export function ClashDialog({ clashes, answer }: { clashes: Clash[]; answer(side: Side): void }) {
  const fields: Partial<Record<string, string>> = t().fields;
  const actions = (["theirs", "mine"] as const).map((side) => (
    <button key={side} type="button" class="button" onClick={() => answer(side)}>
      {t().keep[side]}
    </button>
  ));
  return (
    <Dialog title={t().clashTitle} onClose={() => answer("theirs")} actions={actions}>
      <div class="stack">
        <p>{t().clashText}</p>
        {clashes.map((clash, index) => (
          <section key={index} class="studio-clash">
            <h3>{[clash.card, fields[clash.field] ?? clash.field].filter(Boolean).join(": ")}</h3>
            {(["theirs", "mine"] as const).map((side) => (
              <p key={side}>
                <span class="label">{t().sides[side]}</span>
                <bdi>{describe(clash, clash[side])}</bdi>
              </p>
            ))}
          </section>
        ))}
      </div>
    </Dialog>
  );
}
