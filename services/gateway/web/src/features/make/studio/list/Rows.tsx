/** A list's rows under their columns' roles. A row is ticked if it is to be a card. */

import { useState } from "preact/hooks";
import { t } from "../../../../i18n";
import { languageName } from "../../../../i18n/format";
import type { Table, TableRow } from "../../deck-tools/types";
import { COMMON } from "../Languages";
import type { ListState } from "./use-list";

const FIRST_ROWS = 4;
const MORE_ROWS = 250;
const OFFERED = ["name", "clue", "artist", "link", "file", ""];

function roleName(role: string): string {
  const [field = "", code] = role.split(":");
  const words = (t().list.roles as Record<string, string>)[field || "unused"] ?? field;
  return code ? `${words} (${languageName(code)})` : words;
}

function RoleSelect({ list, roles, place }: { list: ListState; roles: string[]; place: number }) {
  const role = roles[place] ?? "";
  const languages = COMMON.map((code) => `name:${code}`).sort((a, b) =>
    roleName(a).localeCompare(roleName(b)),
  );
  /** The column that had the role takes this one's. */
  const give = (wanted: string) =>
    list.choose({
      roles: roles.map((each, at) => (at === place ? wanted : each && each === wanted ? role : each)),
    });
  const option = (value: string) => (
    <option key={value} value={value}>
      {roleName(value)}
    </option>
  );
  return (
    <select
      aria-label={t().list.column(place + 1)}
      value={role}
      onChange={(event) => give(event.currentTarget.value)}
    >
      {[...new Set([...OFFERED, role])].filter((each) => !languages.includes(each)).map(option)}
      <optgroup label={t().list.inALanguage}>{languages.map(option)}</optgroup>
    </select>
  );
}

const kindOf = (role: string) => (role === "number" ? "unused" : role.split(":")[0] || "unused");

function Row({ list, row, roles }: { list: ListState; row: TableRow; roles: string[] }) {
  const { card, use, number, cells } = row;
  const on = card !== null && !list.off.has(card);
  function toggle() {
    if (use === "heading") list.choose({ heading: false });
    else if (card === null) list.keepRow(number);
    else list.setOff(new Set(on ? [...list.off, card] : [...list.off].filter((each) => each !== card)));
  }
  return (
    <tr class={use === "heading" ? "heading" : on ? undefined : "off"}>
      <td>
        <input
          type="checkbox"
          data-repeats
          aria-label={t().list.rowIsCard(number)}
          checked={on}
          onChange={toggle}
        />
      </td>
      {roles.map((role, place) => (
        <td key={place} class={`list-${kindOf(role)}`} dir="auto">
          {cells[place]}
        </td>
      ))}
    </tr>
  );
}

export function Rows({ list, table: { rows, roles } }: { list: ListState; table: Table }) {
  const [shown, setShown] = useState(FIRST_ROWS);
  const upTo = rows.length <= shown + 2 ? rows.length : shown;
  // A row that is not a card is in view wherever it is.
  const inView = rows.filter(({ use }, place) => place < upTo || (use === "aside" && place < MORE_ROWS));
  const hidden = rows.length - inView.length;
  return (
    <div class="list-table">
      <div>
        <table>
          <thead>
            <tr>
              <td />
              {roles.map((role, place) => (
                <th key={place} scope="col" class={`list-${kindOf(role)}`}>
                  <RoleSelect list={list} roles={roles} place={place} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {inView.map((row, place) => (
              <Row key={place} list={list} row={row} roles={roles} />
            ))}
          </tbody>
        </table>
      </div>
      {hidden > 0 && (
        <button type="button" onClick={() => setShown(shown + MORE_ROWS)}>
          {t().list.moreRows(hidden)}
        </button>
      )}
    </div>
  );
}
