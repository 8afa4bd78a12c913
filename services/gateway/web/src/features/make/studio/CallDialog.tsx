/** The owner's side of an open call: its terms, its link, and who holds which card. */

import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { momentOf } from "../../../i18n/format";
import { Confirm } from "../../../ui/Confirm";
import { Dialog } from "../../../ui/Dialog";
import { QrCode } from "../../play/room/invite/QrCode";
import { Field } from "../deck-tools/Field";
import { useAttempt } from "../deck-tools/hooks";
import { LinkBox } from "../deck-tools/LinkBox";
import { linkTo } from "../deck-tools/links";
import { Refused } from "../deck-tools/Refused";
import { refusal } from "../deck-tools/request";
import type { Claim } from "../deck-tools/types";
import { Licence } from "./Licence";
import { playable } from "./model/changes";
import type { OpenDeck } from "./model/open-deck";
import type { Project } from "./model/projects";
import { hasOwnPicture } from "./pictures/shared";

const HOURS = [1, 4, 24, 48, 168, 720];

function Holders({ deck, claims }: { deck: OpenDeck; claims: Claim[] }) {
  const { refused, attempt } = useAttempt();
  const release = (card: string) =>
    attempt(() => deck.ask("POST", `/cards/${card}/refusal`, { note: "", release: true }));
  const nameOf = (card: string) => deck.content.value.cards.find(({ id }) => id === card)?.name ?? "";
  if (claims.length === 0) return null;
  return (
    <section>
      <h3>{t().openCall.claimStates.claimed}</h3>
      <ul class="studio-holders">
        {claims.map(({ card, until }) => (
          <li key={card}>
            <p>
              <bdi>{nameOf(card)}</bdi>
              {until && <span class="note">{t().openCall.heldUntil(momentOf(until))}</span>}
            </p>
            <button
              type="button"
              class="button small"
              aria-label={`${t().openCall.release}: ${nameOf(card)}`}
              onClick={() => release(card)}
            >
              {t().openCall.release}
            </button>
          </li>
        ))}
      </ul>
      <Refused refusal={refused} />
    </section>
  );
}

export function CallDialog({ project, onClose }: { project: Project; onClose(): void }) {
  const { deck, limits } = project;
  const { call } = deck.saved.value;
  const [brief, setBrief] = useState(call?.brief ?? "");
  const [claimHours, setHours] = useState(call?.claimHours ?? 48);
  const [replacing, setReplacing] = useState(false);
  const { busy, refused, attempt } = useAttempt();
  const { licence } = deck.content.value;
  const cards = playable(deck.content.value);
  const drawn = cards.filter(hasOwnPicture).length;
  const link = call?.open && linkTo(project.terms, `draw=${deck.id}.${call.key}`);
  const changed = brief.trim() !== call?.brief || claimHours !== call.claimHours;

  const send = (fields: { open: boolean; newLink?: true }) =>
    attempt(async () =>
      licence.trim() ? deck.ask("PUT", "/call", { brief, claimHours, ...fields }) : refusal("no_licence"),
    );

  const terms = (
    <div class="stack">
      <Field
        label={t().openCall.brief}
        placeholder={t().openCall.briefHelp}
        rows={2}
        value={brief}
        most={limits.noteLength}
        onInput={setBrief}
      />
      <Licence project={project} />
      <label class="field">
        <span class="label">{t().openCall.claimLasts}</span>
        <select value={claimHours} onChange={(event) => setHours(Number(event.currentTarget.value))}>
          {[...new Set([...HOURS, claimHours])].map((hours) => (
            <option key={hours} value={hours}>
              {t().openCall.duration(hours)}
            </option>
          ))}
        </select>
      </label>
    </div>
  );

  const opens = !link || changed;
  const action = (
    <button
      type="button"
      class={`button ${opens ? "primary" : ""}`}
      aria-disabled={busy}
      onClick={() => send({ open: opens })}
    >
      {link ? (changed ? t().openCall.saveChanges : t().openCall.closeCall) : t().openCall.openCall}
    </button>
  );

  return (
    <Dialog title={t().studio.dialogs.call} onClose={onClose} actions={action}>
      <div class="stack">
        <Refused refusal={refused?.code === "no_licence" && licence ? null : refused} />
        {link ? (
          <>
            <div class="studio-invite">
              <QrCode text={link} />
              <div class="stack">
                <b>{t().deckTools.drawnCount(drawn, cards.length)}</b>
                <a class="button small teal" href={link} target="_blank" rel="noreferrer">
                  {t().openCall.seeWall}
                </a>
              </div>
            </div>
            <LinkBox
              label={t().openCall.contributorLink}
              note={t().openCall.contributorLinkNote}
              link={link}
            />
            <Holders
              deck={deck}
              claims={call.claims.filter(
                ({ state, released }) => state === "claimed" || (state === "declined" && !released),
              )}
            />
            <details>
              <summary>{t().openCall.callTerms}</summary>
              <div class="stack">
                {terms}
                <button type="button" class="button small" onClick={() => setReplacing(true)}>
                  {t().openCall.newLink}
                </button>
              </div>
            </details>
          </>
        ) : (
          <>
            <p>{t().openCall.callPitch}</p>
            {drawn === cards.length && <p class="deck-alert mild">{t().openCall.nothingToDraw}</p>}
            {terms}
          </>
        )}
      </div>
      {replacing && (
        <Confirm
          title={t().openCall.newLink}
          text={t().openCall.newLinkWarning}
          action={t().openCall.newLink}
          onConfirm={() => send({ open: true, newLink: true })}
          onClose={() => setReplacing(false)}
        />
      )}
    </Dialog>
  );
}
