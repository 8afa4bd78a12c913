import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { dialogs, Notices } from "./Notices";
import { isShielded } from "./press-guard";
import { RoundButton } from "./RoundButton";

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
  /** Buttons that stay in view under the scrolling part. */
  actions?: ComponentChildren;
  class?: string;
}

/** Closes the dialog that is on top, and says whether there was one. */
export function closeTopDialog(): boolean {
  const dialog = document.getElementById(`${dialogs.peek().at(-1)}-dialog`) as HTMLDialogElement | null;
  dialog?.close();
  return dialog !== null;
}

/** A modal that is open for as long as it is drawn. The browser traps the focus, and gives it back. */
export function Dialog({ title, onClose, children, actions, class: kind = "" }: Props) {
  const id = useId();
  const ref = useRef<HTMLDialogElement>(null);
  // Neither the second half of a double tap nor a drag that began inside closes it.
  const onBackdrop = useRef(false);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialogs.value = [...dialogs.peek(), id];
    return () => {
      dialog?.close();
      dialogs.value = dialogs.peek().filter((each) => each !== id);
    };
  }, [id]);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the keyboard's click on the backdrop
    <dialog
      ref={ref}
      id={`${id}-dialog`}
      class={`panel ${kind}`}
      aria-labelledby={id}
      // Being removed closes it too, and that is not the user's doing.
      onClose={(event) => event.currentTarget.isConnected && onClose()}
      onPointerDown={(event) => {
        onBackdrop.current = event.target === ref.current && !isShielded();
      }}
      onClick={(event) => onBackdrop.current && event.target === ref.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
        <RoundButton icon="close" label={t().common.close} onClick={onClose} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard */}
      <div class="dialog-body" tabIndex={0}>
        {children}
      </div>
      {actions && <div class="dialog-actions">{actions}</div>}
      <Notices inside={id} />
    </dialog>
  );
}
