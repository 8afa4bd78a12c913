import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Icon } from "../../../ui/Icon";
import { CameraButton } from "../deck-tools/Camera";
import { FileButton } from "../deck-tools/FileButton";
import { Pad, type PadProps } from "./Pad";

interface Props extends Omit<PadProps, "onClose"> {
  /** Starts with the pad open. */
  drawing?: boolean | undefined;
  onFile(file: File): void;
  children?: ComponentChildren;
}

/** The three ways to come by one picture: draw it, choose it, or photograph it. */
export function Sources({ drawing = false, onFile, onDone, children, ...pad }: Props) {
  const [open, setOpen] = useState(false);
  // After the dialog that this is in has opened, so that the pad lies over it.
  useEffect(() => setOpen(drawing), [drawing]);
  const pick = ([file]: File[]) => file && onFile(file);
  return (
    <div class="deck-sources">
      <button type="button" class="button small teal" onClick={() => setOpen(true)}>
        <Icon name="brush" />
        {t().deckTools.draw}
      </button>
      <FileButton kind="picture" label={t().deckTools.choosePicture} onPick={pick} />
      <CameraButton onPhoto={onFile} />
      {children}
      {open && (
        <Pad
          {...pad}
          onClose={() => setOpen(false)}
          onDone={(picture) => {
            setOpen(false);
            onDone(picture);
          }}
        />
      )}
    </div>
  );
}
