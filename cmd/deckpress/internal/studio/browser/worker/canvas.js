// Canvases whose pixels can be trusted, and whose memory is given back at once.

/** @typedef {OffscreenCanvasRenderingContext2D} Context */

/**
 * newCanvas must be followed by release.
 * @param {number} width
 * @param {number} height
 * @returns {Context}
 */
export function newCanvas(width, height) {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("the browser gives no canvas of this size");
  return context;
}

/**
 * release frees a canvas or a picture, which Safari would count against a limit until it is collected.
 * @param {OffscreenCanvas | ImageBitmap} held
 */
export function release(held) {
  if (held instanceof ImageBitmap) held.close();
  else held.width = held.height = 0;
}

/** canvasIsTrue is false where a browser guards against fingerprinting with stripes in place of the pixels, which would be printed. */
export function canvasIsTrue() {
  const sent = new ImageData(Uint8ClampedArray.from({ length: 4 * 64 }, (_, i) => i % 4 === 3 ? 255 : i), 8);
  const context = newCanvas(8, 8);
  context.putImageData(sent, 0, 0);
  const received = context.getImageData(0, 0, 8, 8);
  release(context.canvas);
  // Slight noise, as in Safari's private windows, does not show on paper.
  return received.data.every((value, i) => Math.abs(value - sent.data[i]) <= 8);
}
