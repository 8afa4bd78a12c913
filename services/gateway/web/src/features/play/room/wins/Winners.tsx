import { useEffect, useState } from "preact/hooks";
import { t } from "../../../../i18n";
import { act, here } from "../../../../net/actions";
import type { Winner } from "../../../../protocol.gen";
import type { Room } from "../../../../state/state";
import { Dialog } from "../../../../ui/Dialog";
import { prizeName, winnerLine } from "./winner-lines";

const MOST_LISTED = 3;
const PAGE = 50;

function Line({ room, winner }: { room: Room; winner: Winner }) {
  const ranked = room.goal.stages > 1 || room.winners.some(({ place }) => place > 1);
  return (
    <li>
      {ranked && <span class="place">{prizeName(winner)} </span>}
      {winnerLine(winner)}
    </li>
  );
}

/** A crowd's winners are not all sent with its result, so they are asked for a page at a time. */
function AllWinners({ room, onClose }: { room: Room; onClose(): void }) {
  const [winners, setWinners] = useState<Winner[]>([]);
  async function more(offset: number) {
    const answer = await act("listWinners", { ...here(room), offset, limit: PAGE });
    if (answer.ok) setWinners((before) => [...before.slice(0, offset), ...answer.winners]);
  }
  // A name that the host hides must leave this list too.
  useEffect(() => void more(0), [room.winners]);
  const actions = winners.length < room.winnerCount && (
    <button type="button" class="button" onClick={() => more(winners.length)}>
      {t().room.showMore}
    </button>
  );
  return (
    <Dialog title={t().room.winnerCount(room.winnerCount)} onClose={onClose} actions={actions}>
      <ol class="all-winners">
        {winners.map((winner) => (
          <Line key={`${winner.stage} ${winner.id}`} room={room} winner={winner} />
        ))}
      </ol>
    </Dialog>
  );
}

/** The first few, the first of each stage, and always the reader's own, which a crowd's list may lack. */
function listed({ winners, ownWins, round, seat }: Room): Winner[] {
  const opens = (winner: Winner) => winners.find(({ stage }) => stage === winner.stage) === winner;
  const shown = winners.filter((winner, index) => index < MOST_LISTED || opens(winner));
  const isShown = (stage: number) =>
    shown.some((each) => each.id === seat?.id && (each.stage ?? 1) === stage);
  const own = ownWins.filter((win) => win.round === round && !isShown(win.stage));
  return seat
    ? [...shown, ...own.map((win) => ({ ...win, id: seat.id, name: seat.name, paper: false }))]
    : shown;
}

/** The green announcement. */
export function Winners({ room }: { room: Room }) {
  const [open, setOpen] = useState(false);
  if (room.winners.length === 0)
    return <p class="announcement none">{t().room.noWinner(room.calledIcons.length)}</p>;
  const shown = listed(room);
  const rest = room.winnerCount - shown.length;
  return (
    <>
      <ul class={`announcement ${shown.length > 1 ? "several" : ""}`}>
        {shown.map((winner) => (
          <Line key={`${winner.stage} ${winner.id}`} room={room} winner={winner} />
        ))}
        {rest > 0 && (
          <li>
            {t().common.andMore(rest)}{" "}
            {room.seat && (
              <button type="button" class="button small" onClick={() => setOpen(true)}>
                {t().room.seeAll(room.winnerCount)}
              </button>
            )}
          </li>
        )}
      </ul>
      {open && <AllWinners room={room} onClose={() => setOpen(false)} />}
    </>
  );
}
