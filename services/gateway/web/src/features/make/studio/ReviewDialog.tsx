import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { announce } from "../../../ui/announce";
import { CardFace } from "../../../ui/Card";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { Field } from "../deck-tools/Field";
import { useAttempt, usePrivatePicture } from "../deck-tools/hooks";
import { Refused } from "../deck-tools/Refused";
import type { Claim } from "../deck-tools/types";
import type { Project } from "./model/projects";

/** The picture is shown whole as well: its crop can be changed later, and the rest would then appear. */
function Offer({ project: { deck, limits }, offer }: { project: Project; offer: Claim }) {
  const { card, picture, crop, artist, link } = offer;
  const src = usePrivatePicture(picture, deck.headers);
  const [note, setNote] = useState("");
  const [release, setRelease] = useState(false);
  const [declining, setDeclining] = useState(false);
  const { busy, refused, attempt } = useAttempt();
  const { cards } = deck.content.value;
  const index = cards.findIndex(({ id }) => id === card);
  const name = cards[index]?.name ?? "";

  async function decide(verdict: "approval" | "refusal", body: object) {
    if (await attempt(() => deck.ask("POST", `/cards/${card}/${verdict}`, body)))
      announce(t().openCall.verdicts[verdict]);
  }

  return (
    <li class="studio-offer">
      <span class="slot deck-preview">
        <CardFace icon={Math.max(0, index)} name={name} src={src} crop={crop} />
      </span>
      <div class="stack">
        <div>
          <h3 dir="auto">{name}</h3>
          <p>{t().deckTools.by(artist)}</p>
          {link && <p class="note">{link}</p>}
        </div>
        {src && crop && <img class="studio-whole" src={src} alt={t().openCall.wholePicture} />}
      </div>
      <div class="stack">
        {declining && (
          <>
            <Field
              label={t().openCall.noteFor(artist)}
              rows={2}
              value={note}
              most={limits.noteLength}
              onInput={setNote}
            />
            <label class="deck-check">
              <input type="checkbox" checked={release} onChange={() => setRelease(!release)} />
              {t().openCall.releaseToo}
            </label>
          </>
        )}
        <Refused refusal={refused} />
        <div class="row fill">
          <button type="button" class="button small" onClick={() => setDeclining(!declining)}>
            {declining ? t().common.cancel : t().openCall.decline}
          </button>
          {declining ? (
            <button
              key="decline"
              type="button"
              class="button small primary"
              aria-disabled={busy}
              onClick={() => decide("refusal", { note, release })}
            >
              {t().openCall.sendBack}
            </button>
          ) : (
            <button
              key="approve"
              type="button"
              class="button small teal"
              disabled={!src}
              aria-disabled={busy}
              onClick={() => decide("approval", { picture })}
            >
              <Icon name="check" />
              {t().openCall.approve}
            </button>
          )}
        </div>
      </div>
    </li>
  );
}

export function ReviewDialog({
  project,
  offers,
  onClose,
}: {
  project: Project;
  offers: Claim[];
  onClose(): void;
}) {
  useEffect(() => void (offers.length === 0 && onClose()), [offers.length, onClose]);
  return (
    <Dialog
      title={t().openCall.claimStates.offered}
      class={offers.length > 1 ? "large" : ""}
      onClose={onClose}
    >
      <p class="note">{t().openCall.onlyYouSee}</p>
      <ul class="studio-offers">
        {offers.map((offer) => (
          <Offer key={`${offer.card} ${offer.picture}`} project={project} offer={offer} />
        ))}
      </ul>
    </Dialog>
  );
}
