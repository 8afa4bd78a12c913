import { useEffect, useRef, useState } from "preact/hooks";
import { isolate, t } from "../../../i18n";
import { language, momentOf } from "../../../i18n/format";
import { Dialog } from "../../../ui/Dialog";
import { CropControls, Preview } from "../deck-tools/Framing";
import { useAttempt, usePrivatePicture } from "../deck-tools/hooks";
import { Meter } from "../deck-tools/Meter";
import { Refused } from "../deck-tools/Refused";
import { refusal } from "../deck-tools/request";
import { FILL, type Shrunk, shrink } from "../deck-tools/shrink";
import type { Claim, Credit, Limits, Wall, WallCard } from "../deck-tools/types";
import type { Progress } from "../deck-tools/upload";
import { Sources } from "../pad/Sources";
import { keepCredit, lastCredit } from "./artist";
import { type Call, nameOnWall } from "./call";
import { GiveUp } from "./GiveUp";
import { Signature } from "./Signature";

export interface Props {
  call: Call;
  wall: Wall;
  card: WallCard;
  icon: number;
  claim: Claim | undefined;
  limits: Limits;
  onClose(): void;
}

export function Clue({ card }: { card: WallCard }) {
  const clue = card.clues?.[language.value] ?? card.clue;
  return clue ? <p dir="auto">{clue}</p> : null;
}

/** A card that is this artist's to draw. */
export function Working({ call, wall, card, icon, claim, limits, onClose }: Props & { claim: Claim }) {
  const subject = `${wall.id} ${card.id}`;
  const [credit, setCredit] = useState<Credit>(() => {
    const { artist, link } = lastCredit().card === subject ? lastCredit() : claim;
    return { artist, link };
  });
  const [crop, setCrop] = useState(claim.picture ? (claim.crop ?? FILL) : null);
  // The text that was agreed to: if the licence changes, the tick goes.
  const [agreed, setAgreed] = useState<string | null>(null);
  const [progress, setProgress] = useState<Progress | null>(null);
  const { busy, refused, attempt } = useAttempt();
  const src = usePrivatePicture(claim.picture, call.headers);
  const name = nameOnWall(card);
  const sending = useRef<AbortController | null>(null);
  // Coming back to a card renews the claim, so that it does not lapse in the middle of the drawing.
  useEffect(() => void (claim.state === "claimed" && call.ask("PUT", card.id, "claim")), []);

  const send = (making: Shrunk | Promise<Shrunk | null>, original = "") =>
    attempt(async () => {
      const picture = await making;
      if (!picture) return refusal("bad_file", { problems: [t().deckTools.unreadable(original)] });
      sending.current = new AbortController();
      const watcher = { show: setProgress, stop: sending.current.signal };
      const answer = await call.sendPicture(card.id, picture.file, limits.pictureBytes, watcher);
      if (answer.ok) setCrop(picture.crop);
      return answer;
    }).then(() => setProgress(null));

  function sign(signed: Credit) {
    setCredit(signed);
    keepCredit({ ...signed, card: subject });
  }

  const lacking = !claim.picture
    ? "no_picture"
    : !credit.artist.trim()
      ? "no_name"
      : agreed !== wall.licence
        ? "no_consent"
        : null;
  const offer = () =>
    attempt(async () =>
      lacking ? refusal(lacking) : call.ask("PUT", card.id, "offer", { ...credit, crop, licence: agreed }),
    );
  const giveBack = async () => (await attempt(() => call.ask("DELETE", card.id, "claim"))) && onClose();
  const mended =
    refused !== null &&
    ["no_picture", "no_name", "no_consent"].includes(refused.code) &&
    refused.code !== lacking;

  const actions = (
    <div class="stack draw-actions">
      {progress && <Meter progress={progress} onCancel={() => sending.current?.abort()} />}
      <Refused refusal={mended ? null : refused} />
      <div class="row fill">
        <GiveUp claim={claim} label={t().draw.giveBack} onConfirm={giveBack} />
        <button type="button" class="button primary" aria-disabled={busy} onClick={offer}>
          {t().draw.send}
        </button>
      </div>
    </div>
  );

  return (
    <Dialog title={name} class="large" onClose={onClose} actions={actions}>
      {claim.state === "declined" && (
        <p class="deck-alert mild draw-note">{t().draw.sentBack(isolate(name), claim.note)}</p>
      )}
      <div class="deck-sheet">
        <Preview {...{ icon, name, src, crop }} onCrop={setCrop} />
        <Sources
          title={name}
          subject={subject}
          onDone={send}
          onFile={(file) => send(shrink(file), file.name)}
        />
        {src && <CropControls crop={crop} onCrop={setCrop} />}
        <div class="stack">
          <Clue card={card} />
          <Signature credit={credit} limits={limits} onSign={sign} />
          <label class="deck-check">
            <input
              type="checkbox"
              checked={agreed === wall.licence}
              onChange={(event) => setAgreed(event.currentTarget.checked ? wall.licence : null)}
            />
            <span>{t().draw.agree(wall.licence)}</span>
          </label>
          {claim.until && <p class="note">{t().draw.yoursUntil(momentOf(claim.until))}</p>}
        </div>
      </div>
    </Dialog>
  );
}
