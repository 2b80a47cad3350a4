// Decoding pictures with the browser's own decoders, which turn them upright and into sRGB.
import { canvasIsTrue, newCanvas, release } from "./canvas.js";

/**
 * @typedef {[left: number, top: number, width: number, height: number]} Part Without a width, it is the whole picture.
 * @typedef {(width: number, height: number, top: number, rows: Uint8ClampedArray) => void} Taker
 */

// A picture is read in strips, since iOS has no canvas above 16.7 megapixels, and a phone little memory.
const pixelsInStrip = 1 << 21;

/**
 * shrink hands over the rows of a part from the top down, with neither side above maxSide.
 * @param {ImageBitmap | OffscreenCanvas} picture
 * @param {Part} part
 * @param {number} maxSide
 * @param {Taker} take
 */
function shrink(picture, [x, y, w, h], maxSide, take) {
  if (w === 0) [w, h] = [picture.width, picture.height];
  const scale = Math.min(1, maxSide / Math.max(w, h));
  const [width, height] = [w, h].map(side => Math.max(1, Math.round(side * scale)));
  const rows = Math.min(height, Math.ceil(pixelsInStrip / width));
  const strip = newCanvas(width, rows), canvases = [strip.canvas];
  try {
    // Shrunk to less than half in one step, fine patterns would alias. Without an odd row, each new pixel is the mean of four.
    while (w >= 2 * width && h >= 2 * height) {
      const half = newCanvas(w >>= 1, h >>= 1);
      half.drawImage(picture, x, y, 2 * w, 2 * h, 0, 0, w, h);
      canvases.push(picture = half.canvas);
      x = y = 0;
    }
    for (let top = 0; top < height; top += rows) {
      if (top > 0) strip.clearRect(0, 0, width, rows);
      strip.drawImage(picture, x, y, w, h, 0, -top, width, height);
      take(width, height, top, strip.getImageData(0, 0, width, Math.min(rows, height - top)).data);
    }
  } finally {
    canvases.forEach(release);
  }
}

/**
 * The latest pictures stay for a moment, since the program works on two at once, and comes back for a face that it has found.
 * @type {{ file: Uint8Array, picture: ImageBitmap }[]}
 */
const recent = [];
const mostPixelsKept = 26e6;
const moment = 3000; // milliseconds
let forgetting = 0;

/** @param {number} spared how many of the latest stay */
function forget(spared) {
  for (const { picture } of recent.splice(0, recent.length - spared)) release(picture);
}

const pixelsKept = () => recent.reduce((sum, { picture }) => sum + picture.width * picture.height, 0);

/**
 * isCutOff finds a JPEG file without its end, of which Firefox and Safari would give the upper part without a word.
 * @param {Uint8Array} file
 */
function isCutOff(file) {
  const [marker, startOfImage, startOfScan, endOfImage] = [0xff, 0xd8, 0xda, 0xd9];
  if (file[0] !== marker || file[1] !== startOfImage) return false;
  let at = 2;
  while (file[at] === marker && file[at + 1] !== startOfScan) at += 2 + 256 * file[at + 2] + file[at + 3]; // past a thumbnail, which has an end too
  do at = file.indexOf(marker, at) + 1; while (at > 0 && file[at] !== endOfImage);
  return at === 0;
}

/** @param {Uint8Array<ArrayBuffer>} file */
async function read(file) {
  const known = recent.find(other => other.file.length === file.length && other.file.every((byte, i) => byte === file[i]));
  if (known) return known.picture;
  if (!canvasIsTrue()) throw new Error("the browser does not let a page read pictures");
  if (isCutOff(file)) throw new Error("the file is cut off");
  forget(pixelsKept() > mostPixelsKept ? 0 : 1);
  const picture = await createImageBitmap(new Blob([file]));
  recent.push({ file, picture });
  return picture;
}

/** @type {Promise<unknown>} One picture is decoded at a time, for the sake of memory. */
let turn = Promise.resolve();

/**
 * decode is shrink for a picture's file.
 * @param {Uint8Array<ArrayBuffer>} file
 * @param {Part} part
 * @param {number} maxSide
 * @param {Taker} take
 */
export function decode(file, part, maxSide, take) {
  const decoded = turn.then(async () => shrink(await read(file), part, maxSide, take));
  turn = decoded.catch(() => {}).then(() => {
    clearTimeout(forgetting);
    forgetting = setTimeout(forget, moment, 0);
  });
  return decoded;
}
