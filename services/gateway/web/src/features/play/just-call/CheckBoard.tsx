import { useRef, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { listOf } from "../../../i18n/format";
import type { Deck } from "../../../net/decks";
import { CheckedBoard } from "../../shelf/printed/CheckedBoard";
import { NumberForm } from "../../shelf/printed/NumberForm";
import { findBoard, type PrintedBoard } from "../../shelf/printed/numbers";
import { type Calling, compare } from "./calling";

function Verdict({ game, deck, found }: { game: Calling; deck: Deck; found: PrintedBoard }) {
  const { called, winning, patterns } = compare(game, found.board);
  const names = listOf(patterns.map((pattern) => t().common.patterns[pattern]));
  return (
    <>
      <p class={`checked-verdict ${names ? "won" : ""}`}>
        {names ? t().justCall.boardHas(found.number, names) : t().justCall.boardHasNothing(found.number)}
      </p>
      <CheckedBoard deck={deck} board={found.board} called={called} winning={winning} />
    </>
  );
}

/** Shows a printed board beside the calls. Which patterns win is for the party to say. */
export function CheckBoard({ game, deck }: { game: Calling; deck: Deck }) {
  const [typed, setTyped] = useState("");
  const [found, setFound] = useState<PrintedBoard | "none" | null>(null);
  const field = useRef<HTMLInputElement>(null);
  return (
    <>
      <NumberForm
        field={field}
        typed={typed}
        onInput={setTyped}
        onCheck={() => setFound(findBoard(deck, typed) ?? "none")}
      />
      <div class="stack" role="status">
        {found === "none" ? (
          <p class="checked-verdict">{t().printed.noSuchBoard}</p>
        ) : (
          found && <Verdict game={game} deck={deck} found={found} />
        )}
      </div>
    </>
  );
}
