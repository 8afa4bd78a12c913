/** How a list was read, with each choice in view and one tap from another. */

import { t } from "../../../../i18n";
import type { Doubt, Listed, Table } from "../../deck-tools/types";
import { Rows } from "./Rows";
import type { ListState } from "./use-list";

type Separator = NonNullable<Table["separator"]>;

/** Notes that say only what the table shows. */
const SHOWN = new Set(
  `marks_removed marks_kept cut_at not_cut read_across read_as_heading set_aside roles_by_look first_sheet
  taken_for_names taken_for_clues unused_column unused_cells one_answer`.split(/\s+/),
);

function question({ about, instead }: Doubt, table: Table): [string, now: string, other: string] {
  const { ask, separators } = t().list;
  const first = (use: string) => table.rows.find((row) => row.use === use)?.cells ?? [];
  if (about === "heading") return ask.heading(first("heading").filter(Boolean).join(", "));
  if (about === "roles") return ask.roles(first("card")[table.roles.indexOf("clue")] ?? "");
  if (about === "unmark") return table.unmark ? ask.unmarked : ask.marked;
  if (about === "across") return ask.across;
  return [ask.separator, separators[table.separator ?? "none"], separators[instead.separator ?? "none"]];
}

function Question({ list, table, doubt }: { list: ListState; table: Table; doubt: Doubt }) {
  const [words, now, other] = question(doubt, table);
  const answer = (from: Table | Doubt["instead"]) => list.choose({ [doubt.about]: from[doubt.about] });
  return (
    <fieldset class="list-question">
      <legend>{words}</legend>
      <button type="button" class="button small teal" onClick={() => answer(table)}>
        {now}
      </button>
      <button type="button" class="button small" onClick={() => answer(doubt.instead)}>
        {other}
      </button>
    </fieldset>
  );
}

function Toggle({ label, on, onChange }: { label: string; on: boolean; onChange(on: boolean): void }) {
  return (
    <label class="list-chip">
      <input type="checkbox" checked={on} onChange={() => onChange(!on)} />
      {label}
    </label>
  );
}

function Controls({ list: { choose }, table }: { list: ListState; table: Table }) {
  const { roles, separator, sheets, unmark, across } = table;
  const swapped = roles.map((role) => ({ name: "clue", clue: "name" })[role] ?? role);
  return (
    <div class="list-controls">
      {sheets.length > 1 && (
        <label class="list-chip">
          {t().list.sheet}
          <select
            value={table.sheet ?? 0}
            onChange={(event) => choose({ sheet: Number(event.currentTarget.value) })}
          >
            {sheets.map((name, place) => (
              <option key={name} value={place}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      {separator && (
        <label class="list-chip">
          {t().list.separator}
          <select
            value={separator}
            onChange={(event) => choose({ separator: event.currentTarget.value as Separator })}
          >
            {Object.entries(t().list.separators).map(([value, words]) => (
              <option key={value} value={value}>
                {words}
              </option>
            ))}
          </select>
        </label>
      )}
      {!across && (
        <Toggle label={t().list.heading} on={table.heading} onChange={(heading) => choose({ heading })} />
      )}
      {roles.includes("name") && roles.includes("clue") && (
        <button type="button" class="list-chip" data-repeats onClick={() => choose({ roles: swapped })}>
          <span aria-hidden="true">⇄</span>
          {t().list.swap}
        </button>
      )}
      {unmark !== null && (
        <Toggle label={t().list.unmark} on={unmark} onChange={(unmark) => choose({ unmark })} />
      )}
      {(across || (!table.heading && roles.length > 1)) && (
        <Toggle label={t().list.across} on={across} onChange={(across) => choose({ across })} />
      )}
    </div>
  );
}

export function Reading({ list, read }: { list: ListState; read: Listed }) {
  const { table, problems, remarks } = read;
  const [doubt] = table.doubts;
  const notes = read.notes.filter((_, place) => !SHOWN.has(remarks.notes[place]?.code ?? ""));
  return (
    <section class="list-reading" aria-label={t().list.howItReads} aria-busy={list.reading} tabIndex={-1}>
      {doubt && <Question list={list} table={table} doubt={doubt} />}
      <Rows list={list} table={table} />
      <Controls list={list} table={table} />
      {problems.length + notes.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard
        <ul class="note list-remarks" tabIndex={0}>
          {[...problems, ...notes].map((words, place) => (
            <li key={words} class={place < problems.length ? "deck-wrong" : undefined}>
              {words}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
