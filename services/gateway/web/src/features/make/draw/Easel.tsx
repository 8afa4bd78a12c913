/** One card of an open call, from taking it to offering its picture. */

import { t } from "../../../i18n";
import { pictureUrl } from "../../../net/decks";
import { CardFace } from "../../../ui/Card";
import { Dialog } from "../../../ui/Dialog";
import { useAttempt, usePrivatePicture } from "../deck-tools/hooks";
import { Refused } from "../deck-tools/Refused";
import { nameOnWall } from "./call";
import { GiveUp } from "./GiveUp";
import { Clue, type Props, Working } from "./Working";

/** A card that is not being worked on here: free, someone else's, waiting for the owner, or on the wall. */
function Standing({ call, wall, card, icon, claim, onClose }: Props) {
  const { busy, refused, attempt } = useAttempt();
  const waiting = claim?.state === "offered";
  const own = usePrivatePicture(waiting ? claim.picture : null, call.headers);
  const free = card.state === "free" && wall.open;
  const act = (method: string) => attempt(() => call.ask(method, card.id, "claim"));
  const words = t().draw.cardStandings;
  function standing(): string {
    if (waiting) return words.waiting;
    if (card.state === "done") return claim?.state === "approved" ? words.done : words.otherPicture;
    if (!wall.open) return t().draw.standings.closed;
    return free ? words.free(wall.licence) : words.taken;
  }
  const actions = (
    <>
      {waiting && <GiveUp claim={claim} label={t().draw.withdraw} onConfirm={() => act("DELETE")} />}
      <button
        type="button"
        class="button primary"
        aria-disabled={busy}
        onClick={free ? () => act("PUT") : onClose}
      >
        {free ? t().draw.take : t().deckTools.done}
      </button>
    </>
  );
  return (
    <Dialog title={nameOnWall(card)} onClose={onClose} actions={actions}>
      <div class="stack draw-standing">
        <span class="slot deck-preview">
          <CardFace
            icon={icon}
            name={nameOnWall(card)}
            src={card.picture && !waiting ? pictureUrl(card.picture) : own}
            crop={waiting ? claim.crop : card.crop}
          />
        </span>
        <Clue card={card} />
        <p class="note" role="status">
          {standing()}
        </p>
        <Refused refusal={refused?.code === "taken" ? null : refused} />
      </div>
    </Dialog>
  );
}

export function Easel(props: Props) {
  const { claim, card } = props;
  const working = card.state !== "done" && (claim?.state === "claimed" || claim?.state === "declined");
  return working ? <Working {...props} claim={claim} /> : <Standing {...props} />;
}
