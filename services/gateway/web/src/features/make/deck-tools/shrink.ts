/** Makes a picture small before it leaves the device, which also drops where and when it was taken. */

import type { Crop } from "./types";

/** A little more than the server keeps. */
const SIDE = 1024;
const QUALITY = 0.88;

export const FILL: Crop = { x: 50, y: 50, zoom: 100 };

export interface Shrunk {
  file: File;
  /** A photo fills its card. A picture with clear parts stands whole on the card's colour. */
  crop: Crop | null;
}

export const isPicture = ({ name, type }: File): boolean =>
  type.startsWith("image/") || /\.(png|jpe?g|jfif|webp|svg|hei[cf]|avif|gif|bmp|tiff?)$/i.test(name);

function isOpaque({ data }: ImageData): boolean {
  for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha] !== 255) return false;
  return true;
}

export function encode(canvas: HTMLCanvasElement, name: string, type: string): Promise<File | null> {
  return new Promise((resolve) =>
    canvas.toBlob((blob) => resolve(blob && new File([blob], name, { type: blob.type })), type, QUALITY),
  );
}

/** Null if this browser cannot open it. It keeps its name, which a list of cards may refer to. */
export async function shrink(original: File): Promise<Shrunk | null> {
  const { name } = original;
  if (/\.svg$/i.test(name))
    return { file: new File([original], name, { type: "image/svg+xml" }), crop: null };
  const bitmap = await createImageBitmap(original).catch((error) => console.warn("Not a picture.", error));
  // Of the browsers only Safari opens an iPhone's photos. The server does, and strips them too.
  if (!bitmap) return /\.hei[cf]$/i.test(name) ? { file: original, crop: FILL } : null;

  const scale = Math.min(1, SIDE / Math.max(bitmap.width, bitmap.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(bitmap.width * scale);
  canvas.height = Math.ceil(bitmap.height * scale);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) return null;
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();

  const opaque = isOpaque(context.getImageData(0, 0, canvas.width, canvas.height));
  const file = await encode(canvas, name, opaque ? "image/jpeg" : "image/png");
  return file && { file, crop: opaque ? FILL : null };
}
