import type { SavedSeat } from "../../../browser/seats";
import { isolate, t } from "../../../i18n";
import { language } from "../../../i18n/format";
import { offers } from "../../../net/invites";
import { acceptOffer, declineOffers } from "../../../net/session";
import "./entering.css";

function Choice({ seat }: { seat: SavedSeat }) {
  const when = { weekday: "short", hour: "numeric", minute: "2-digit" } as const;
  return (
    <button type="button" class="button teal" onClick={() => acceptOffer(seat)}>
      {isolate(seat.name)} <small>{new Date(seat.savedAt).toLocaleString(language.value, when)}</small>
    </button>
  );
}

/** Offers back the seats of closed tabs, which on a shared device are several people's. */
export function SeatOffer({ decline }: { decline: string }) {
  const seats = offers.value;
  const [first, second] = seats;
  if (!first) return null;
  return (
    <div class="panel stack offer">
      <p>{second ? t().entering.whichSeat : t().entering.offer(isolate(first.name))}</p>
      <div class={second ? "stack" : "row fill"}>
        {second ? (
          seats.map((seat) => <Choice key={seat.id + seat.code} seat={seat} />)
        ) : (
          <button type="button" class="button teal" onClick={() => acceptOffer(first)}>
            {t().entering.takeSeat}
          </button>
        )}
        <button type="button" class="button" onClick={declineOffers}>
          {decline}
        </button>
      </div>
    </div>
  );
}
