/** Where calls are picked: every card of the deck, to call with a tap or to take back. */

import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { inline } from "../../../i18n/format";
import { act, here } from "../../../net/actions";
import { send } from "../../../net/commands";
import { cardName, cluesOf, deckOf } from "../../../net/decks";
import { deckSize, range } from "../../../state/board";
import { inRound } from "../../../state/selectors";
import type { Room } from "../../../state/state";
import { report } from "../../../state/store";
import { Card } from "../../../ui/Card";
import { Confirm } from "../../../ui/Confirm";
import { Icon } from "../../../ui/Icon";
import { SearchField } from "../paging/SearchField";
import "./picking.css";

const plain = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

interface Slip {
  icon: number;
  /** The server has said that a win rests on it. */
  withWins: boolean;
}

function TakingBack({ room, slip, ask }: { room: Room; slip: Slip; ask(slip: Slip | null): void }) {
  async function takeBack() {
    const answer = await send("takeBackCall", { ...here(room), ...slip });
    if (answer.ok) return;
    if (answer.reason === "win_rests_on_call") ask({ ...slip, withWins: true });
    else report(answer);
  }
  return (
    <Confirm
      title={t().picking.takeBackTitle(inline(cardName(deckOf(room.roundDeck), slip.icon)))}
      text={slip.withWins ? t().problems.win_rests_on_call : t().picking.takeBackText}
      action={slip.withWins ? t().picking.takeBackWin : t().picking.takeBack}
      onConfirm={takeBack}
      onClose={() => ask(null)}
    />
  );
}

export function Picker({ room, onPick }: { room: Room; onPick?: (() => void) | undefined }) {
  const [query, setQuery] = useState("");
  const [slip, setSlip] = useState<Slip | null>(null);
  const deck = deckOf(room.roundDeck);
  const wordsOf = (icon: number) => [
    cardName(deck, icon),
    ...Object.values(deck?.cards[icon]?.names ?? {}),
    ...cluesOf(deck, icon).map(({ text }) => text),
  ];
  const found = range(deckSize(room)).filter((icon) =>
    plain(wordsOf(icon).join("\n")).includes(plain(query.trim())),
  );
  const isCalled = (icon: number) => room.calledIcons.includes(icon) || room.clue?.icon === icon;

  async function tap(icon: number) {
    if (isCalled(icon)) return setSlip({ icon, withWins: false });
    onPick?.();
    if ((await act("callNext", { ...here(room), icon })).ok) setQuery("");
  }
  return (
    <div class="stack picker">
      <SearchField label={t().picking.search} query={query} onSearch={setQuery} />
      <p class="note" role="status">
        {found.length === 0 ? t().picking.noCard : inRound(room) ? t().picking.how : t().picking.howAfter}
      </p>
      <div class={`pick-grid ${room.roundDeck.balls ? "balls" : ""}`}>
        {found.map((icon) => (
          <button
            key={icon}
            type="button"
            class="slot"
            aria-label={cardName(deck, icon)}
            aria-pressed={isCalled(icon)}
            disabled={!inRound(room) && !isCalled(icon)}
            onClick={() => tap(icon)}
          >
            <Card deck={deck} icon={icon} />
            {isCalled(icon) && (
              <span class="badge">
                <Icon name="check" />
              </span>
            )}
          </button>
        ))}
      </div>
      {slip && <TakingBack room={room} slip={slip} ask={setSlip} />}
    </div>
  );
}
