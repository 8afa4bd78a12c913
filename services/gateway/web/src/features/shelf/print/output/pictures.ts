/** Turns a picture's mark into pixels. */
import { type Picture, WHITE } from "../sheets/marks";
import { newPen } from "../sheets/type";
import { saveInk } from "./save-ink";

/** A deck's pictures, and a logo. */
const MOST_KEPT = 256;
const images = new Map<string, Promise<HTMLImageElement>>();

/** On a canvas, an SVG needs a width and a height of its own: Firefox draws nothing for a view box alone. */
async function withSize(svg: Blob): Promise<Blob> {
  const text = (await svg.text()).replace(/<svg\b[^>]*>/, (tag) => {
    const [, , width, height] =
      tag
        .match(/viewBox="([^"]*)"/)?.[1]
        ?.trim()
        .split(/[\s,]+/) ?? [];
    if (!width || /\s(width|height)=/.test(tag)) return tag;
    const scale = 1000 / Number(width);
    return tag.replace("<svg", `<svg width="1000" height="${Number(height) * scale}"`);
  });
  return new Blob([text], { type: svg.type });
}

async function fetchImage(src: string): Promise<HTMLImageElement> {
  const response = await fetch(src);
  if (!response.ok) throw new Error(`${src} was answered with ${response.status}.`);
  const blob = await response.blob();
  const image = new Image();
  image.src = URL.createObjectURL(blob.type.includes("svg") ? await withSize(blob) : blob);
  return new Promise<HTMLImageElement>((resolve, reject) => {
    image.onload = () => resolve(image);
    image.onerror = () => reject(new Error(`${src} is not a picture.`));
  }).finally(() => URL.revokeObjectURL(image.src));
}

/** One that fails is asked for again the next time. */
export function loadImage(src: string): Promise<HTMLImageElement> {
  if (images.size > MOST_KEPT) images.clear();
  const image = images.get(src) ?? fetchImage(src);
  images.set(src, image);
  image.catch((error) => {
    console.warn("A picture did not load for printing.", error);
    images.delete(src);
  });
  return image;
}

/** The picture on its ground, opaque, at `density` pixels a millimetre. */
export async function pixelsOf(mark: Picture, density: number): Promise<HTMLCanvasElement> {
  const image = await loadImage(mark.src);
  const [width, height] = [Math.ceil(mark.width * density), Math.ceil(mark.height * density)];
  const pen = newPen(width, height);
  pen.fillStyle = WHITE;
  pen.fillRect(0, 0, width, height);
  pen.roundRect(0, 0, width, height, mark.radius * density);
  pen.clip();
  pen.fillStyle = mark.ground;
  pen.fill();

  // As CSS does it for a card on screen: `cover` about the crop's point, or `contain`.
  const { x, y, zoom } = mark.crop ?? { x: 50, y: 50, zoom: 100 };
  const margin = 2 * mark.margin * density;
  const fits = [(width - margin) / image.naturalWidth, (height - margin) / image.naturalHeight];
  const scale = ((mark.crop ? Math.max(...fits) : Math.min(...fits)) * zoom) / 100;
  const [across, down] = [image.naturalWidth * scale, image.naturalHeight * scale];
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, ((width - across) * x) / 100, ((height - down) * y) / 100, across, down);

  if (mark.saveInk) {
    const pixels = pen.getImageData(0, 0, width, height);
    saveInk(pixels);
    pen.putImageData(pixels, 0, 0);
  }
  return pen.canvas;
}
