import type { RefObject, TargetedPointerEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../i18n";
import { paint, type Stroke, type Tool } from "./strokes";

interface Props {
  canvas: RefObject<HTMLCanvasElement | null>;
  size: { width: number; height: number };
  paper: string;
  strokes: Stroke[];
  tool: Tool;
  colour: string;
  onStroke(stroke: Stroke): void;
}

type Pointing = TargetedPointerEvent<HTMLCanvasElement>;

/** The surface that is drawn on. It follows one finger, so a resting palm draws nothing. */
export function Paper({ canvas, size, paper, strokes, tool, colour, onStroke }: Props) {
  const drawing = useRef<{ pointer: number; stroke: Stroke } | null>(null);

  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    context.clearRect(0, 0, size.width, size.height);
    for (const stroke of strokes) paint(context, stroke);
  }, [canvas, size, strokes]);

  function extend(event: Pointing) {
    const context = event.currentTarget.getContext("2d");
    if (drawing.current?.pointer !== event.pointerId || !context) return;
    const { stroke } = drawing.current;
    const { left, top, width } = event.currentTarget.getBoundingClientRect();
    const between = event.getCoalescedEvents?.() ?? [];
    const from = Math.max(0, stroke.points.length - 2);
    for (const { clientX, clientY } of between.length > 0 ? between : [event]) {
      stroke.points.push(
        ...[clientX - left, clientY - top].map((at) => Math.round((at * size.width) / width)),
      );
    }
    paint(context, { ...stroke, points: stroke.points.slice(from) });
  }

  function begin(event: Pointing) {
    if (drawing.current || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drawing.current = { pointer: event.pointerId, stroke: { tool, colour, points: [] } };
    extend(event);
  }

  function end({ pointerId }: Pointing) {
    if (drawing.current?.pointer !== pointerId) return;
    onStroke(drawing.current.stroke);
    drawing.current = null;
  }

  return (
    <canvas
      ref={canvas}
      {...size}
      role="img"
      aria-label={t().pad.paper}
      data-repeats
      style={{ "--paper-colour": paper, "--shape": size.width / size.height }}
      onPointerDown={begin}
      onPointerMove={extend}
      onPointerUp={end}
      onPointerCancel={end}
    />
  );
}
