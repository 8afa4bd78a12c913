/** A card's picture in its frame: dragged or slid into place, over the card as it will look. */

import type { TargetedPointerEvent } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../../i18n";
import { CardFace } from "../../../ui/Card";
import { Switch } from "../../../ui/Switch";
import { FILL } from "./shrink";
import type { Crop } from "./types";
import "./framing.css";

interface Framed {
  crop: Crop | null;
  onCrop(crop: Crop | null): void;
}

/** The percent at which a picture that overhangs its frame by `slack` pixels has followed the pointer. */
function slid(from: number, moved: number, slack: number): number {
  return slack < 1 ? from : Math.round(Math.min(100, Math.max(0, from - (100 * moved) / slack)));
}

export function Preview({
  crop,
  onCrop,
  ...face
}: Framed & { icon: number; name: string; src: string | null }) {
  const held = useRef<{ x: number; y: number; from: Crop } | null>(null);
  const movable = face.src !== null && crop !== null;

  function grab(event: TargetedPointerEvent<HTMLElement>) {
    if (!movable) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    held.current = { x: event.clientX, y: event.clientY, from: crop };
  }

  function drag(event: TargetedPointerEvent<HTMLElement>) {
    const image = event.currentTarget.querySelector("img");
    if (!held.current || !image?.naturalWidth) return;
    const { x, y, from } = held.current;
    const { offsetWidth: width, offsetHeight: height, naturalWidth, naturalHeight } = image;
    const scale = (Math.max(width / naturalWidth, height / naturalHeight) * from.zoom) / 100;
    onCrop({
      x: slid(from.x, event.clientX - x, naturalWidth * scale - width),
      y: slid(from.y, event.clientY - y, naturalHeight * scale - height),
      zoom: from.zoom,
    });
  }

  return (
    <span
      class={`slot deck-preview ${movable ? "movable" : ""}`}
      onPointerDown={grab}
      onPointerMove={drag}
      onLostPointerCapture={() => {
        held.current = null;
      }}
    >
      <CardFace {...face} crop={crop} />
    </span>
  );
}

const RANGES = [
  ["zoom", 100, 400],
  ["x", 0, 100],
  ["y", 0, 100],
] as const;

export function CropControls({ crop, onCrop }: Framed) {
  return (
    <div class="deck-crop">
      <Switch label={t().deckTools.fillCard} on={crop !== null} onChange={(on) => onCrop(on ? FILL : null)} />
      {crop &&
        RANGES.map(([key, min, max]) => (
          <label key={key}>
            <span class="note">{t().deckTools.crop[key]}</span>
            <input
              type="range"
              min={min}
              max={max}
              value={crop[key]}
              onInput={(event) => onCrop({ ...crop, [key]: event.currentTarget.valueAsNumber })}
            />
          </label>
        ))}
    </div>
  );
}
