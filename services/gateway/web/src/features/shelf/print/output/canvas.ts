/** Draws a sheet for the preview. */
import { type Mark, type Picture, type Sheet, WHITE } from "../sheets/marks";
import { newPen, write } from "../sheets/type";
import { loadImage, pixelsOf } from "./pictures";

const picturesIn = (marks: Mark[]): Picture[] =>
  marks.flatMap((mark) =>
    mark.is === "repeat" ? picturesIn(mark.marks) : mark.is === "picture" ? [mark] : [],
  );

/** The sheet, `width` pixels across. It gives up, with the signal's reason, once it is no longer wanted. */
export async function drawSheet(
  sheet: Sheet,
  width: number,
  signal: AbortSignal,
): Promise<HTMLCanvasElement> {
  const density = width / sheet.width;
  const marks = sheet.marks();
  const wanted = new Set(picturesIn(marks));
  await Promise.all([...wanted].map(({ src }) => loadImage(src)));
  const pixels = new Map<Picture, HTMLCanvasElement>();
  for (const picture of wanted) {
    signal.throwIfAborted();
    pixels.set(picture, await pixelsOf(picture, density * 1.5));
  }

  const pen = newPen(width, Math.round(sheet.height * density));
  pen.fillStyle = WHITE;
  pen.fillRect(0, 0, width, pen.canvas.height);
  pen.scale(density, density);

  function draw(mark: Mark): void {
    pen.save();
    if (mark.is === "repeat") {
      pen.translate(mark.x, mark.y);
      mark.marks.forEach(draw);
    } else if (mark.is === "picture") {
      const canvas = pixels.get(mark);
      if (canvas) pen.drawImage(canvas, mark.x, mark.y, mark.width, mark.height);
    } else if (mark.is === "text") {
      // Browsers space a font of two or three pixels badly, however it is scaled up.
      pen.translate(mark.x, mark.y);
      pen.scale(mark.size / 100, mark.size / 100);
      write(pen, mark, 100, 0, 0);
    } else {
      const path = new Path2D(mark.path);
      Object.assign(pen, { fillStyle: mark.fill, strokeStyle: mark.stroke, lineWidth: mark.weight });
      if (mark.dashed) pen.setLineDash([2, 2]);
      if (mark.fill) pen.fill(path);
      if (mark.stroke) pen.stroke(path);
    }
    pen.restore();
  }
  marks.forEach(draw);
  return pen.canvas;
}
