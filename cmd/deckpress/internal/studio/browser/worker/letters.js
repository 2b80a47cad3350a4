// Drawing, with the device's own fonts, the characters that the program has no font for.
import { canvasIsTrue, newCanvas, release } from "./canvas.js";

/** @import { Context } from "./canvas.js" */

// In pixels. Letters are traced from this, and an emoji of 30 mm prints at 300 dpi.
const largestEm = 360;
const widest = 8000;

/**
 * Han characters differ by country, and only the newest browsers let a canvas have a language.
 * @type {Record<string, string>}
 */
const hanFamilies = {
  "ja": `"Hiragino Sans", "Yu Gothic", "Noto Sans CJK JP"`,
  "ko": `"Apple SD Gothic Neo", "Malgun Gothic", "Noto Sans CJK KR"`,
  "zh-CN": `"PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC"`,
  "zh-TW": `"PingFang TC", "Microsoft JhengHei", "Noto Sans CJK TC"`,
  "zh-HK": `"PingFang HK", "Microsoft JhengHei", "Noto Sans CJK HK"`,
};
const emojiFamilies = `"Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji", "Twemoji Mozilla"`;

/**
 * hasAll reports whether the fonts have every character. For one that they lack a browser draws a box,
 * which is known by its measures: they are those of a code that Unicode has not assigned.
 * @param {Context} context
 * @param {string} text
 */
function hasAll(context, text) {
  /** @param {string} character */
  const measures = character => {
    const m = context.measureText(character);
    return [m.width, m.actualBoundingBoxLeft, m.actualBoundingBoxRight, m.actualBoundingBoxAscent, m.actualBoundingBoxDescent].join();
  };
  const boxes = ["\u{378}", "\u{50000}"].map(measures);
  return !text.match(/[^\s\p{Default_Ignorable_Code_Point}]/gu)?.some(character => boxes.includes(measures(character)));
}

/**
 * letter is a render.Letterer. Left and top say where the pixels begin, from the left end of the baseline.
 * @param {string} text
 * @param {string} lang
 * @param {boolean} bold
 * @returns {{ pixels: ImageData, left: number, top: number, em: number, advance: number } | null}
 */
export function letter(text, lang, bold) {
  const isEmoji = /\uFE0F|\p{Emoji_Presentation}/u.test(text) && !text.includes("\uFE0E");
  const families = [isEmoji ? emojiFamilies : hanFamilies[lang] ?? [], "sans-serif"].flat().join();
  const context = newCanvas(1, 1);
  /** @param {number} em */
  const setFont = em => Object.assign(context, { lang: lang || "inherit", font: `${bold && !isEmoji ? "bold " : ""}${em}px ${families}`, fillStyle: "#00f" });
  try {
    if (!canvasIsTrue() || !hasAll(setFont(largestEm), text)) return null;
    const em = Math.min(largestEm, Math.floor(largestEm * widest / context.measureText(text).width));
    const m = setFont(em).measureText(text);
    // Some browsers measure emoji and stacked accents too tightly.
    const margin = Math.ceil(em / 4);
    const left = -Math.ceil(Math.max(0, m.actualBoundingBoxLeft)) - margin, top = -Math.ceil(Math.max(em, m.actualBoundingBoxAscent)) - margin;
    const width = Math.ceil(Math.max(m.width, m.actualBoundingBoxRight)) + margin - left;
    const height = Math.ceil(Math.max(margin, m.actualBoundingBoxDescent)) + margin - top;
    Object.assign(context.canvas, { width, height }); // which forgets the font
    setFont(em).fillText(text, -left, -top);
    return { pixels: context.getImageData(0, 0, width, height), left, top, em, advance: m.width };
  } catch {
    return null;
  } finally {
    release(context.canvas);
  }
}
