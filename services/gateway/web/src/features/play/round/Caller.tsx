import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { deckOf } from "../../../net/decks";
import type { Room } from "../../../state/state";
import { Card } from "../../../ui/Card";
import { Dialog } from "../../../ui/Dialog";
import { PatternDiagram } from "../../../ui/Patterns";
import { CallCard } from "../room/calls/CallCard";
import { CallList } from "../room/calls/CallList";
import { CallPace, CallSaid } from "../room/calls/CallWords";
import { Prizes } from "../room/wins/Prizes";

const RECENT = 4;
const DIAGRAMS = 2;

/** The last call, large, with the time to the next, the calls before it, and the way to win. */
export function Caller({ room }: { room: Room }) {
  const [open, setOpen] = useState<"calls" | "patterns" | null>(null);
  const deck = deckOf(room.roundDeck);
  const { calledIcons } = room;
  const { pattern, stage, stages } = room.goal;
  // While a clue is open, the last answer has left the top of the deck.
  const newest = room.clue ? -1 : -2;
  const recent = Array.from({ length: RECENT }, (_, back) => calledIcons.at(newest - back));
  const close = () => setOpen(null);

  return (
    <section class="caller" aria-label={t().room.lastCall}>
      <div class="last-call" aria-hidden="true">
        <CallCard room={room} />
      </div>
      <div class="call-words">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long clue scrolls, which a keyboard must reach */}
        <div class="call-said" tabIndex={0}>
          <CallSaid room={room} />
        </div>
        <div class="call-pace">
          <CallPace room={room} />
        </div>
      </div>
      <div class="call-aids">
        <button type="button" class="recent" onClick={() => setOpen("calls")}>
          <span class="unseen">{t().room.calls}</span>
          {recent.map((icon, back) => (
            <span key={icon ?? `empty${back}`} class="slot" aria-hidden="true">
              {icon !== undefined && <Card deck={deck} icon={icon} />}
            </span>
          ))}
        </button>
        <button
          type="button"
          class="goals"
          aria-label={t().room.howToWin}
          title={t().room.howToWin}
          onClick={() => setOpen("patterns")}
        >
          {pattern.slice(0, DIAGRAMS).map((each) => (
            <PatternDiagram key={each} pattern={each} />
          ))}
          {pattern.length > DIAGRAMS && <span class="more" data-more={`+${pattern.length - DIAGRAMS}`} />}
          {stages > 1 && <span class="more stage-count" data-more={`${stage}/${stages}`} />}
        </button>
      </div>
      {open === "calls" && (
        <Dialog title={t().room.calls} onClose={close} class="large">
          <CallList room={room} />
        </Dialog>
      )}
      {open === "patterns" && (
        <Dialog title={t().room.howToWin} onClose={close}>
          <Prizes room={room} />
        </Dialog>
      )}
    </section>
  );
}
