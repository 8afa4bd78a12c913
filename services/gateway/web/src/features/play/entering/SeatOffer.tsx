import { isolate } from "../../../i18n";
import { offer } from "../../../net/invites";
import { acceptOffer, declineOffer } from "../../../net/session";
import { t } from "./words";
import "./entering.css";

/** Offers a closed tab's seat back. */
export function SeatOffer({ decline }: { decline: string }) {
  const seat = offer.value;
  if (!seat) return null;
  return (
    <div class="panel stack offer">
      <p>{t().offer(isolate(seat.name))}</p>
      <div class="row fill">
        <button type="button" class="button teal" onClick={() => acceptOffer(seat)}>
          {t().takeSeat}
        </button>
        <button type="button" class="button" onClick={() => declineOffer(seat)}>
          {decline}
        </button>
      </div>
    </div>
  );
}
