import { useState } from "preact/hooks";
import type { Deck } from "../../../net/decks";
import { Card } from "../../../ui/Card";
import { Dialog } from "../../../ui/Dialog";
import type { Calling } from "./calling";
import { NewGameButton } from "./NewGame";
import { t } from "./words";

/** For checking a win: by number, as a board is read out, or from the latest back. */
export function CalledCards({ game, deck, onClose }: { game: Calling; deck: Deck; onClose(): void }) {
  const [byNumber, setByNumber] = useState(true);
  const called = game.order.slice(0, game.called);
  const icons = byNumber ? [...called].sort((one, other) => one - other) : [...called].reverse();
  const actions = called.length > 0 && <NewGameButton onDone={onClose} />;
  return (
    <Dialog title={t().calls} onClose={onClose} actions={actions} class="large">
      <div class="stack">
        <fieldset class="segments" aria-label={t().order}>
          {[true, false].map((each) => (
            <label class="choice" key={each}>
              <input
                type="radio"
                name="order"
                checked={byNumber === each}
                onChange={() => setByNumber(each)}
              />
              {each ? t().byNumber : t().latestFirst}
            </label>
          ))}
        </fieldset>
        {called.length === 0 ? (
          <p>{t().noCalls}</p>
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
