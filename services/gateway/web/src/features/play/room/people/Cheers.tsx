/** A few fixed cheers, so that strangers and children can be friendly with no typed text. */

import { signal } from "@preact/signals";
import { useId, useState } from "preact/hooks";
import { displayName, t } from "../../../../i18n";
import { act } from "../../../../net/actions";
import type { Cheer, Cheered } from "../../../../protocol.gen";
import { cheerSound } from "../../../../sound/effects";
import { inRound } from "../../../../state/selectors";
import type { Room } from "../../../../state/state";
import { on } from "../../../../state/store";
import { announce } from "../../../../ui/announce";
import { addNotice } from "../../../../ui/Notices";
import { RoundButton } from "../../../../ui/RoundButton";
import { Avatar } from "./Avatar";
import "./cheers.css";

const CHEERS: Cheer[] = ["clap", "wow", "laugh", "luck", "almost", "love"];
const SHOWN_MS = 3000;
const MOST_SHOWN = 2;

const heard = signal<Cheered[]>([]);

on("cheered", (cheered, { room }) => {
  if (!room || !CHEERS.includes(cheered.cheer)) return;
  heard.value = [...heard.peek().filter(({ id }) => id !== cheered.id), cheered].slice(-MOST_SHOWN);
  setTimeout(() => {
    heard.value = heard.peek().filter((each) => each !== cheered);
  }, SHOWN_MS);
  cheerSound();
  // In a round it would talk over the calls.
  if (!inRound(room)) announce(`${displayName(cheered.name)}: ${t().room.cheers[cheered.cheer]}`);
});

addNotice(() => (
  <div class="cheered" aria-hidden="true">
    {heard.value.map(({ id, name, cheer }) => (
      <p key={id + cheer} class={`ground-${CHEERS.indexOf(cheer)}`}>
        <Avatar id={id} name={name} />
        <bdi>{displayName(name)}</bdi>
        <b>{t().room.cheers[cheer]}</b>
      </p>
    ))}
  </div>
));

/** The cheers, or with `folded` a button that opens them. */
export function Cheers({ room, folded = false }: { room: Room; folded?: boolean }) {
  const [open, setOpen] = useState(false);
  const id = useId();
  if (!room.settings.cheers || room.count < 2) return null;
  function cheerWith(cheer: Cheer, button: HTMLElement) {
    button.closest(".folded")?.querySelector("button")?.focus();
    setOpen(false);
    void act("cheer", { code: room.code, cheer });
  }
  return (
    <div class={`cheers ${folded ? "folded" : ""}`}>
      {folded && (
        <RoundButton
          icon={open ? "close" : "smile"}
          label={t().room.sendCheer}
          aria-expanded={open}
          aria-controls={id}
          onClick={() => setOpen(!open)}
        />
      )}
      <fieldset id={id} aria-label={t().room.sendCheer} hidden={folded && !open}>
        {CHEERS.map((cheer, index) => (
          <button
            key={cheer}
            type="button"
            class={`ground-${index}`}
            onClick={(event) => cheerWith(cheer, event.currentTarget)}
          >
            {t().room.cheers[cheer]}
          </button>
        ))}
      </fieldset>
    </div>
  );
}
