/**
 * Writes sheets as a PDF. Only this file imports the library, and it is fetched only for a download.
 * A picture, a line of words and a card are each stored once, however many boards they are on.
 */
import * as lib from "@cantoo/pdf-lib";
import type { Mark, Picture, Shape, Sheet, Text } from "../sheets/marks";
import { newPen, widthOf, write } from "../sheets/type";
import { pixelsOf } from "./pictures";

const POINTS_A_MM = 72 / 25.4;
const dpi = (dots: number) => dots / 25.4;
/** Pictures have 300 dots an inch, and small ones up to 600. */
const densityOf = ({ width }: Picture) => Math.min(dpi(600), Math.max(dpi(300), 400 / width));
const JPEG_QUALITY = 0.88;
/** Words are stencils of at least 600 dots an inch, so they need no font in the file. */
const emOf = ({ size }: Text) => 96 * Math.ceil((size * dpi(600)) / 96);
/** The room around a line, in ems: some scripts stack marks far above and below it. */
const [BESIDE, ABOVE, BELOW] = [0.25, 1.5, 0.75];
const COLOURED = /\p{Emoji_Presentation}|\ufe0f/u;

function colour(hex: string): lib.Color {
  const part = (at: number) => Number.parseInt(hex.slice(at, at + 2), 16) / 255;
  return lib.rgb(part(1), part(3), part(5));
}

async function encoded(canvas: HTMLCanvasElement, type: string): Promise<ArrayBuffer> {
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type, JPEG_QUALITY));
  if (!blob) throw new Error("A picture could not be encoded.");
  return blob.arrayBuffer();
}

/** One bit a pixel, clear where there is ink. */
function stencil(pdf: lib.PDFDocument, pen: CanvasRenderingContext2D): lib.PDFRef {
  const { data, width, height } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  const stride = Math.ceil(width / 8);
  const bits = new Uint8Array(stride * height).fill(255);
  for (let pixel = 0; pixel < width * height; pixel++) {
    if ((data[4 * pixel + 3] ?? 0) < 128) continue;
    const at = Math.floor(pixel / width) * stride + ((pixel % width) >> 3);
    bits[at] = (bits[at] ?? 0) & ~(128 >> ((pixel % width) & 7));
  }
  const image = { Type: "XObject", Subtype: "Image", ImageMask: true, Width: width, Height: height };
  return pdf.context.register(pdf.context.flateStream(bits, image));
}

function shapeOperators({ path, fill, stroke, weight, dashed }: Shape): lib.PDFOperator[] {
  // The library turns a path upside down, as ours already are.
  const upright = lib.scale(1, -1);
  const options = {
    x: 0,
    y: 0,
    scale: 1,
    color: fill ? colour(fill) : undefined,
    borderColor: stroke ? colour(stroke) : undefined,
    borderWidth: stroke ? (weight ?? 0) : 0,
    borderDashArray: dashed ? [2, 2] : [],
  };
  return [upright, ...lib.drawSvgPath(path, options)];
}

class Writer {
  private readonly stored = new Map<unknown, lib.PDFRef>();

  constructor(
    private readonly pdf: lib.PDFDocument,
    private readonly numbers: lib.PDFFont,
  ) {}

  private async once(key: unknown, make: () => Promise<lib.PDFRef>): Promise<lib.PDFRef> {
    const ref = this.stored.get(key) ?? (await make());
    this.stored.set(key, ref);
    return ref;
  }

  /** The marks as one object, in millimetres with y downwards. */
  form(marks: Mark[], width: number, height: number): Promise<lib.PDFRef> {
    return this.once(marks, async () => {
      const XObject: Record<string, lib.PDFRef> = {};
      const use = (ref: lib.PDFRef) => {
        XObject[`X${ref.objectNumber}`] = ref;
        return lib.drawObject(`X${ref.objectNumber}`);
      };
      const operators: lib.PDFOperator[] = [];
      for (const mark of marks) {
        operators.push(lib.pushGraphicsState(), ...(await this.operators(mark, use)), lib.popGraphicsState());
      }
      const Resources = { XObject, Font: { Numbers: this.numbers.ref } };
      // A stroke on the edge is half outside.
      const BBox = [-2, -2, width + 2, height + 2];
      return this.pdf.context.register(this.pdf.context.formXObject(operators, { BBox, Resources }));
    });
  }

  private async operators(mark: Mark, use: (ref: lib.PDFRef) => lib.PDFOperator): Promise<lib.PDFOperator[]> {
    const { pdf } = this;
    const place = (x: number, bottom: number, width: number, height: number) =>
      lib.concatTransformationMatrix(width, 0, 0, -height, x, bottom);
    if (mark.is === "shape") return shapeOperators(mark);
    if (mark.is === "repeat")
      return [lib.translate(mark.x, mark.y), use(await this.form(mark.marks, mark.width, mark.height))];
    if (mark.is === "picture") {
      const jpeg = await encoded(await pixelsOf(mark, densityOf(mark)), "image/jpeg");
      return [
        place(mark.x, mark.y + mark.height, mark.width, mark.height),
        use((await pdf.embedJpg(jpeg)).ref),
      ];
    }

    const { text, face, lang, size, x, y } = mark;
    const ink = lib.setFillingColor(colour(mark.colour));
    if (face === "number") {
      const font = lib.setFontAndSize("Numbers", size);
      const shown = lib.showText(this.numbers.encodeText(text));
      return [ink, lib.beginText(), font, lib.setTextMatrix(1, 0, 0, -1, x, y), shown, lib.endText()];
    }
    const em = emOf(mark);
    const width = Math.ceil((widthOf(text, face, 1) + 2 * BESIDE) * em);
    const words = await this.once(JSON.stringify([text, face, lang, em, mark.colour]), async () => {
      const pen = newPen(width, (ABOVE + BELOW) * em);
      write(pen, mark, em, BESIDE * em, ABOVE * em);
      return COLOURED.test(text)
        ? (await pdf.embedPng(await encoded(pen.canvas, "image/png"))).ref
        : stencil(pdf, pen);
    });
    return [
      ink,
      place(x - BESIDE * size, y + BELOW * size, (width * size) / em, (ABOVE + BELOW) * size),
      use(words),
    ];
  }
}

/** `onSheet` hears how many are done, and may wait, or throw to give up. */
export async function writePdf(
  sheets: Sheet[],
  title: string,
  onSheet: (done: number) => Promise<void>,
): Promise<Blob> {
  const pdf = await lib.PDFDocument.create({ updateMetadata: false });
  pdf.setTitle(title);
  pdf.setCreator("Iconix Bingo");
  const preferences = pdf.catalog.getOrCreateViewerPreferences();
  preferences.setPrintScaling(lib.PrintScaling.None);
  const writer = new Writer(pdf, pdf.embedStandardFont(lib.StandardFonts.HelveticaBold));
  for (const [done, { width, height, marks }] of sheets.entries()) {
    await onSheet(done);
    const page = pdf.addPage([width * POINTS_A_MM, height * POINTS_A_MM]);
    const name = page.node.newXObject("Sheet", await writer.form(marks(), width, height));
    const inMillimetres = lib.concatTransformationMatrix(
      POINTS_A_MM,
      0,
      0,
      -POINTS_A_MM,
      0,
      height * POINTS_A_MM,
    );
    page.pushOperators(inMillimetres, lib.drawObject(name));
  }
  return new Blob([(await pdf.save()) as Uint8Array<ArrayBuffer>], { type: "application/pdf" });
}
