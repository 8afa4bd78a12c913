/** Telling whoever runs the server about the room, its logo, or a name in it. */

import { useState } from "preact/hooks";
import { displayName, t } from "../../../i18n";
import { act } from "../../../net/actions";
import type { Fields } from "../../../net/connection";
import { site } from "../../../net/site";
import type { Room } from "../../../state/state";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { inform } from "../../../ui/Notices";

const NOTE_LENGTH = 300;

function Question({ name, label, choices, onChoose }: QuestionProps) {
  return (
    <label class="field">
      <span class="label">{label}</span>
      <select required name={name} onChange={(event) => onChoose?.(event.currentTarget.value)}>
        <option value="">{t().complaint.complaintChoose}</option>
        {choices.map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

interface QuestionProps {
  name: keyof Fields<"reportAbuse">;
  label: string;
  choices: [value: string, words: string][];
  onChoose?(value: string): void;
}

function ComplaintDialog({ room, onClose }: { room: Room; onClose(): void }) {
  const [about, setAbout] = useState("");
  // As they were when it opened, so that nobody moves under the finger.
  const [others] = useState(room.players.filter(({ id, bot }) => !bot && id !== room.seat?.id));
  const offered: Record<string, unknown> = { name: others.length, logo: room.saved?.logo, room: true };
  async function send(event: Event) {
    event.preventDefault();
    const fields = Object.fromEntries(new FormData(event.currentTarget as HTMLFormElement));
    if (!(await act("reportAbuse", { ...(fields as unknown as Fields<"reportAbuse">), code: room.code })).ok)
      return;
    onClose();
    inform(t().complaint.complaintSent);
  }
  return (
    <Dialog title={t().complaint.complain} onClose={onClose}>
      <form class="stack" onSubmit={send}>
        <Question
          name="about"
          label={t().complaint.complaintAbout}
          choices={Object.entries(t().complaint.complaintSubjects).filter(([subject]) => offered[subject])}
          onChoose={setAbout}
        />
        {about === "name" && (
          <Question
            name="playerId"
            label={t().complaint.complaintWhose}
            choices={others.map(({ id, name }) => [id, displayName(name)])}
          />
        )}
        <Question
          name="reason"
          label={t().complaint.complaintWhy}
          choices={Object.entries(t().complaint.complaintReasons)}
        />
        <label class="field">
          <span class="label">{t().complaint.complaintNote}</span>
          <input name="note" dir="auto" autocomplete="off" maxLength={NOTE_LENGTH} />
        </label>
        <button type="submit" class="button primary">
          {t().complaint.complaintSend}
        </button>
      </form>
    </Dialog>
  );
}

/** Only where an operator has a console in which to read it. */
export function ComplaintButton({ room, class: kind = "" }: { room: Room; class?: string }) {
  const [open, setOpen] = useState(false);
  if (!site.value?.takesReports) return null;
  return (
    <>
      <button type="button" class={`button small ${kind}`} onClick={() => setOpen(true)}>
        <Icon name="flag" />
        {t().complaint.complain}
      </button>
      {open && <ComplaintDialog room={room} onClose={() => setOpen(false)} />}
    </>
  );
}
