import { expect, test, vi } from "vitest";

import es from "../../../i18n/languages/es";
import { worded } from "./remarks";

vi.mock("../../../i18n", () => ({ t: () => es }));

test("a remark is worded in the reader's language, and the maker's own words are left alone", () => {
  const where = { code: "row", values: { table: { code: "the_list" }, number: 3 } };
  const problems = [{ code: "too_long", values: { text: "has no name.", most: 80 }, where }];
  const notes = [
    { code: "left_out", values: { parts: [{ code: "links" }, { code: "fonts" }] }, where: "a.svg" },
  ];
  expect(worded({ problems: ["English"], notes: ["English"], remarks: { problems, notes } })).toMatchObject({
    problems: ["La lista, fila 3: «has no name.» tiene más de 80 caracteres."],
    notes: ["a.svg: se omitió: enlaces, fuentes."],
  });
});

test("what a newer or an older server says is shown in its English", () => {
  const problems = [{ code: "no_name", where: { code: "not_yet_invented" } }];
  expect(worded({ problems: ["English"], remarks: { problems } }).problems).toEqual(["English"]);
  expect(worded({ problems: ["English"] }).problems).toEqual(["English"]);
});
