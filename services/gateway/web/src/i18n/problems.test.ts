import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { displayName, loadWords } from ".";
import { explain } from "./problems";
import { shoutWord } from "./shout";

vi.mock("../browser/preferences", () => ({ preferences: { value: { language: "es" } } }));
vi.stubGlobal("navigator", { languages: [] });
await loadWords();

test("every reason for a refusal is translated", () => {
  const protocol = readFileSync("src/protocol.gen.ts", "utf8");
  const reasons = protocol.match(/type RefusalReason = (.*)/)?.[1]?.match(/\w+/g) ?? [];
  expect(reasons).toContain("room_full");
  expect(reasons.filter((reason) => explain({ reason, message: "English" }) === "English")).toEqual([]);
});

test("a reason from a newer server is told in the server's words", () => {
  expect(explain({ reason: "unheard_of", message: "It cannot be." })).toBe("It cannot be.");
});

test("only the default name is translated", () => {
  const names = ["Player_F651", "Player_F651 2", "Player_One", "A Player_F651"];
  expect(names.map(displayName)).toEqual(["Jugador_F651", "Jugador_F651 2", "Player_One", "A Player_F651"]);
});

test("a failed claim is told with the room's own shout", () => {
  shoutWord.value = "Lotería";
  const sentences = ["no_pattern", "not_called", "tie_open"].map((reason) => explain({ reason }));
  expect(sentences.filter((sentence) => !sentence.includes("Lotería"))).toEqual([]);
});
