// Decoding pictures with the browser's own decoders, which turn them upright and into sRGB.
import { canvasIsTrue, newCanvas, release } from "./canvas.js";

/**
 * @typedef {[left: number, top: number, width: number, height: number]} Part Without a width, it is the whole picture.
 * @typedef {{ file: Uint8Array, picture: ImageBitmap, scale: number }} Decoded The scale is of the picture to the file's pixels.
 * @typedef {(width: number, height: number, top: number, rows: Uint8ClampedArray) => void} Taker
 */

// A picture is read in strips, since iOS has no canvas above 16.7 megapixels, and a phone little memory.
const pixelsInStrip = 1 << 21;

/**
 * shrink hands over the rows of a part from the top down, with neither side above maxSide.
 * @param {{ picture: ImageBitmap | OffscreenCanvas, scale: number }} decoded
 * @param {Part} part
 * @param {number} maxSide
 * @param {Taker} take
 */
function shrink({ picture, scale: decodedScale }, [x, y, w, h], maxSide, take) {
  if (w === 0) [w, h] = [picture.width, picture.height];
  const scale = Math.min(1, maxSide / Math.max(w, h));
  const [width, height] = [w, h].map(side => Math.max(1, Math.round(side * scale)));
  [x, y, w, h] = [x, y, w, h].map(length => length * decodedScale);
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
 * @type {Decoded[]}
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
 * jpegSize reads the header of a JPEG file, and gives nothing for any other. It refuses
 * a file without its end, of which Firefox and Safari would give the upper part without a word.
 * @param {Uint8Array} file
 * @returns {number[] | undefined} the width and height as stored
 */
function jpegSize(file) {
  const [marker, startOfImage, startOfScan, endOfImage] = [0xff, 0xd8, 0xda, 0xd9], startsOfFrame = [0xc0, 0xc1, 0xc2];
  if (file[0] !== marker || file[1] !== startOfImage) return undefined;
  const number = (/** @type {number} */ at) => 256 * file[at] + file[at + 1];
  let at = 2, size;
  for (; file[at] === marker && file[at + 1] !== startOfScan; at += 2 + number(at + 2)) { // past a thumbnail, which has an end too
    if (startsOfFrame.includes(file[at + 1])) size = [number(at + 7), number(at + 5)];
  }
  do at = file.indexOf(marker, at) + 1; while (at > 0 && file[at] !== endOfImage);
  if (at === 0) throw new Error("the file is cut off");
  return size;
}

// A browser whose frames have no rotation may not turn them upright.
const canDecodeHalved = "ImageDecoder" in self && "rotation" in VideoFrame.prototype;

/**
 * halved decodes a JPEG file at half its size, which takes half the time of decoding and halving it.
 * @param {Uint8Array<ArrayBuffer>} file
 * @param {number[]} size
 * @returns {Promise<Decoded>}
 */
async function halved(file, size) {
  const [desiredWidth, desiredHeight] = size.map(side => Math.ceil(side / 2));
  const decoder = new ImageDecoder({ data: file, type: "image/jpeg", desiredWidth, desiredHeight });
  try {
    const { image } = await decoder.decode();
    const picture = await createImageBitmap(image).finally(() => image.close());
    const sides = [picture.width, picture.height]; // they are upright, and may not be as desired
    return { file, picture, scale: Math.min(Math.max(...sides) / Math.max(...size), Math.min(...sides) / Math.min(...size)) };
  } finally {
    decoder.close();
  }
}

/**
 * read gives at least so many pixels for each of the file's.
 * @param {Uint8Array<ArrayBuffer>} file
 * @param {number} scale at most 1
 */
async function read(file, scale) {
  const known = recent.find(other => other.scale >= scale && other.file.length === file.length && other.file.every((byte, i) => byte === file[i]));
  if (known) return known;
  if (!canvasIsTrue()) throw new Error("the browser does not let a page read pictures");
  const size = jpegSize(file);
  forget(pixelsKept() > mostPixelsKept ? 0 : 1);
  let decoded = size && canDecodeHalved && scale <= 1 / 2 ? await halved(file, size).catch(() => undefined) : undefined;
  if (!decoded || decoded.scale < scale) {
    decoded?.picture.close();
    decoded = { file, picture: await createImageBitmap(new Blob([file])), scale: 1 };
  }
  recent.push(decoded);
  return decoded;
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
  const decoded = turn.then(async () => shrink(await read(file, Math.min(1, maxSide / Math.max(part[2], part[3]))), part, maxSide, take));
  turn = decoded.catch(() => {}).then(() => {
    clearTimeout(forgetting);
    forgetting = setTimeout(forget, moment, 0);
  });
  return decoded;
}
