import { useRef, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { encode, FILL, type Shrunk } from "../deck-tools/shrink";
import { Paper } from "./Paper";
import { keepSketch, paperOf, recallSketch, type Stroke, type Tool } from "./strokes";
import "./pad.css";

const COLOURS = {
  black: "#2a1740",
  red: "#e0262c",
  orange: "#ff8a24",
  yellow: "#ffd23f",
  green: "#2fa84f",
  sky: "#7fd3f5",
  blue: "#2563d9",
  purple: "#8a4fd8",
  pink: "#ff7fb0",
  tan: "#f0bd8e",
  brown: "#87502b",
  white: "#ffffff",
};
type Colour = keyof typeof COLOURS;

const TOOLS: Tool[] = ["pencil", "brush", "bucket", "eraser"];
const CARD = { width: 600, height: 840 };
const BEAN = { width: 480, height: 480 };

export interface PadProps {
  title: string;
  /** What the drawing is kept under, in this browser. */
  subject: string;
  /** A bean has no paper: it must not hide the card under it. */
  bean?: boolean;
  onDone(picture: Shrunk): void;
  onClose(): void;
}

export function Pad({ title, subject, bean = false, onDone, onClose }: PadProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [{ strokes, earlier }, setDrawing] = useState(() => ({
    strokes: recallSketch(subject),
    earlier: [] as Stroke[],
  }));
  const [tool, setTool] = useState<Tool>("brush");
  const [colour, setColour] = useState<Colour>("black");
  const size = bean ? BEAN : CARD;
  const paper = bean ? "transparent" : (paperOf(strokes) ?? COLOURS.white);

  /** `wiped` is what "Start over" took, which Undo gives back. */
  function draw(next: Stroke[], wiped = earlier) {
    setDrawing({ strokes: next, earlier: wiped });
    keepSketch(subject, next);
  }

  async function finish() {
    const flat = Object.assign(document.createElement("canvas"), size);
    const context = flat.getContext("2d");
    if (!context || !canvas.current) return;
    context.fillStyle = paper;
    context.fillRect(0, 0, size.width, size.height);
    context.drawImage(canvas.current, 0, 0);
    const file = await encode(flat, "drawing.png", "image/png");
    if (file) onDone({ file, crop: bean ? null : FILL });
  }

  const actions = (
    <>
      <button
        type="button"
        class="button small"
        data-repeats
        aria-disabled={strokes.length + earlier.length === 0}
        onClick={() => (strokes.length > 0 ? draw(strokes.slice(0, -1)) : draw(earlier, []))}
      >
        <Icon name="undo" />
        {t().deckTools.undo}
      </button>
      <button
        type="button"
        class="button small"
        aria-label={t().pad.startOver}
        title={t().pad.startOver}
        aria-disabled={strokes.length === 0}
        onClick={() => strokes.length > 0 && draw([], strokes)}
      >
        <Icon name="trash" />
      </button>
      <button type="button" class="button primary" disabled={strokes.length === 0} onClick={finish}>
        {t().pad.useDrawing}
      </button>
    </>
  );

  return (
    <Dialog title={title} class="pad" onClose={onClose} actions={actions}>
      <div class="pad-surface">
        <Paper
          {...{ canvas, size, paper, strokes, tool }}
          colour={COLOURS[colour]}
          onStroke={(stroke) => draw([...strokes, stroke])}
        />
      </div>
      <fieldset class="pad-tools" aria-label={t().pad.tool}>
        {TOOLS.filter((each) => !bean || each !== "bucket").map((each) => (
          <label key={each} class="choice">
            <input type="radio" name="tool" checked={tool === each} onChange={() => setTool(each)} />
            <Icon name={each} />
            {t().pad.tools[each]}
          </label>
        ))}
      </fieldset>
      <fieldset class="pad-colours" aria-label={t().pad.colour}>
        {(Object.keys(COLOURS) as Colour[]).map((each) => (
          <input
            key={each}
            type="radio"
            name="colour"
            aria-label={t().pad.colours[each]}
            title={t().pad.colours[each]}
            style={{ "--swatch": COLOURS[each] }}
            checked={colour === each}
            onChange={() => setColour(each)}
            onClick={() => tool === "eraser" && setTool("brush")}
          />
        ))}
      </fieldset>
    </Dialog>
  );
}
