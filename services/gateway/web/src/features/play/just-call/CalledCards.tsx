import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import type { Deck } from "../../../net/decks";
import { Card } from "../../../ui/Card";
import { Dialog } from "../../../ui/Dialog";
import { Segments } from "../../../ui/Segments";
import { CheckBoard } from "./CheckBoard";
import type { Calling } from "./calling";
import { NewGameButton } from "./NewGame";

type View = "number" | "latest" | "board";

/** For checking a win: by number, as a board is read out; from the latest back; or on a printed board. */
export function CalledCards({ game, deck, onClose }: { game: Calling; deck: Deck; onClose(): void }) {
  const [view, setView] = useState<View>("number");
  const called = game.order.slice(0, game.called);
  const icons = view === "number" ? [...called].sort((one, other) => one - other) : [...called].reverse();
  const actions = called.length > 0 && <NewGameButton onDone={onClose} />;
  return (
    <Dialog title={t().room.calls} onClose={onClose} actions={actions} class="large">
      <div class="stack">
        <Segments<View>
          label={t().room.calls}
          choices={[
            ["number", t().justCall.byNumber],
            ["latest", t().justCall.latestFirst],
            ["board", t().printed.checkBoard],
          ]}
          chosen={view}
          onChoose={setView}
        />
        {view === "board" ? (
          <CheckBoard game={game} deck={deck} />
        ) : called.length === 0 ? (
          <p>{t().room.noCalls}</p>
        ) : (
          <ol class="solo-called">
            {icons.map((icon) => (
              <li key={icon} class={`slot ${icon === called.at(-1) ? "latest" : ""}`}>
                <Card deck={deck} icon={icon} />
              </li>
            ))}
          </ol>
        )}
      </div>
    </Dialog>
  );
}
