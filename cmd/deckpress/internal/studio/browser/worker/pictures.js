// Decoding pictures with the browser's own decoders, which turn them upright and into sRGB.

/**
 * paint puts a picture on a canvas of its own size, and gives up the picture.
 * @param {ImageBitmap} picture
 */
function paint(picture) {
  const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d", { willReadFrequently: true });
  context?.drawImage(picture, 0, 0);
  picture.close();
  if (!context) throw new Error("the picture is too large for a canvas");
  return context;
}

/** @param {OffscreenCanvasRenderingContext2D} context */
const pixelsOf = context => context.getImageData(0, 0, context.canvas.width, context.canvas.height);

// A browser that guards against fingerprinting may hand out stripes in place of a canvas's pixels, and those would be printed.
async function canvasIsTrue() {
  const sent = new ImageData(Uint8ClampedArray.from({ length: 4 * 64 }, (_, i) => i % 4 === 3 ? 255 : i), 8);
  const received = pixelsOf(paint(await createImageBitmap(sent)));
  return received.data.every((value, i) => Math.abs(value - sent.data[i]) <= 2);
}

/** @param {Uint8Array<ArrayBuffer>} file */
async function read(file) {
  if (!await canvasIsTrue()) throw new Error("the browser does not let a page read pictures");
  return createImageBitmap(new Blob([file]));
}

/**
 * decode gives the pixels of a picture, shrunk until neither side exceeds maxSide.
 * @param {Uint8Array<ArrayBuffer>} file
 * @param {number} maxSide
 * @returns {Promise<ImageData>}
 */
export async function decode(file, maxSide) {
  const whole = await read(file);
  try {
    const scale = Math.min(1, maxSide / Math.max(whole.width, whole.height));
    const [resizeWidth, resizeHeight] = [whole.width, whole.height].map(side => Math.max(1, Math.round(side * scale)));
    const context = paint(await createImageBitmap(whole, { resizeWidth, resizeHeight, resizeQuality: "high" }));
    const pixels = pixelsOf(context);
    context.canvas.width = 0; // Safari counts canvases against a limit until they are collected
    return pixels;
  } finally {
    whole.close();
  }
}

/**
 * convert gives a picture as JPEG or, if it has transparency to keep, as PNG.
 * @param {Uint8Array<ArrayBuffer>} file
 * @returns {Promise<Blob>}
 */
export async function convert(file) {
  const context = paint(await read(file));
  const { data } = pixelsOf(context);
  let opaque = true;
  for (let i = 3; opaque && i < data.length; i += 4) opaque = data[i] === 255;
  return context.canvas.convertToBlob({ type: opaque ? "image/jpeg" : "image/png", quality: 0.95 });
}
