/** Redraws any picture as outlines over a pale wash. The wash keeps a red flag apart from a green one. */

/** How much of each colour is kept. */
const WASH = 0.13;
/** However busy a photo is, no more than this share of it becomes outline. */
const MOST_OUTLINE = 0.09;
/** A pixel is outline if it is at least this much darker, of 255, than what surrounds it. */
const LEAST_CONTRAST = 10;
const OUTLINE_STRENGTH = 0.8;

/** Each value as the mean of those within `reach` steps along its line. */
function blurred(from: ArrayLike<number>, starts: number[], step: number, count: number, reach: number) {
  const to = new Float32Array(from.length);
  for (const start of starts) {
    const at = (n: number) => from[start + Math.min(count - 1, Math.max(0, n)) * step] ?? 0;
    let sum = 0;
    for (let n = -reach; n <= reach; n++) sum += at(n);
    for (let n = 0; n < count; n++) {
      to[start + n * step] = sum / (2 * reach + 1);
      sum += at(n + reach + 1) - at(n - reach);
    }
  }
  return to;
}

/** How much darker each pixel is than its surroundings, in the colour where it is most so. */
function contrasts({ data, width, height }: ImageData): Uint8ClampedArray {
  const reach = Math.max(1, Math.round(Math.min(width, height) / 110));
  const starts = (count: number, step: number) =>
    Array.from({ length: count * 3 }, (_, n) => Math.floor(n / 3) * step + (n % 3));
  const across = blurred(data, starts(height, 4 * width), 4, width, reach);
  const around = blurred(across, starts(width, 4), 4 * width, height, reach);
  const darker = (at: number) => (around[at] ?? 0) - (data[at] ?? 0);
  return new Uint8ClampedArray(width * height).map((_, n) =>
    Math.max(darker(4 * n), darker(4 * n + 1), darker(4 * n + 2)),
  );
}

/** Changes `image`, which must be opaque. */
export function saveInk(image: ImageData): void {
  const contrast = contrasts(image);
  const rare = contrast.slice().sort()[Math.floor(contrast.length * (1 - MOST_OUTLINE))] ?? 0;
  const least = Math.max(LEAST_CONTRAST, rare);
  const { data } = image;
  contrast.forEach((value, pixel) => {
    // It comes in over a few steps, so that lines have smooth edges.
    const outline = OUTLINE_STRENGTH * Math.min(1, Math.max(0, (value - least) / (least * 0.8)));
    for (let at = 4 * pixel; at < 4 * pixel + 3; at++)
      data[at] = (255 - WASH * (255 - (data[at] ?? 0))) * (1 - outline);
  });
}
