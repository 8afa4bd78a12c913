/** The host's, or a seated moderator's, one open dialog. It is drawn beside the screens, so it outlives a change of screen. */

import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import type { Room } from "../../../state/state";
import { Icon } from "../../../ui/Icon";
import type { IconName } from "../../../ui/icons";

type RoomDialog = ComponentType<{ room: Room }>;

const opened = signal<RoomDialog | null>(null);

export function openHostDialog(dialog: RoomDialog): void {
  opened.value = dialog;
}

export function closeHostDialog(): void {
  opened.value = null;
}

export function HostDialog({ room }: { room: Room }) {
  // A new round, or a new host, makes whatever was open beside the point.
  useEffect(() => closeHostDialog, [room.isHost, room.code, room.round]);
  const Opened = opened.value;
  return Opened && (room.isHost || room.isModerator) ? <Opened room={room} /> : null;
}

interface ButtonProps {
  opens: RoomDialog;
  icon: IconName;
  label: string;
  class?: string;
}

export function HostDialogButton({ opens, icon, label, class: kind = "" }: ButtonProps) {
  return (
    <button type="button" class={`button small ${kind}`} onClick={() => openHostDialog(opens)}>
      <Icon name={icon} />
      {label}
    </button>
  );
}
