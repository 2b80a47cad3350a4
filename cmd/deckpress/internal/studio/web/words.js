// What the page says, in the visitor's language: assets/catalogues/LANG/page.toml.

/** @import { Words } from "./types.js" */

let lang = "en";
/** @type {Words[]} the visitor's, and then the English */
let catalogues = [];

/**
 * speak fills in the page's own texts.
 * @param {string} language
 * @param {Words[]} words
 */
export function speak(language, words) {
  [lang, catalogues] = [language, words];
  document.documentElement.lang = lang;
  for (const node of document.querySelectorAll("[data-say]")) node.textContent = say(node.getAttribute("data-say") ?? "");
  for (const node of document.querySelectorAll("[data-label]")) {
    const label = say(node.getAttribute("data-label") ?? "");
    node.setAttribute("aria-label", label);
    if (node.matches("button, input")) node.setAttribute(node.matches("input") ? "placeholder" : "title", label);
  }
}

/**
 * @param {string} key with dots between its parts
 * @returns {string | Words | undefined}
 */
function entry(key) {
  for (const words of catalogues) {
    const found = key.split(".").reduce((/** @type {string | Words | undefined} */ table, part) => typeof table === "object" ? table[part] : undefined, words);
    if (found !== undefined) return found;
  }
}

/** @param {string} key */
export const knows = key => entry(key) !== undefined;

/**
 * say gives a whole text with its placeholders filled. The value n chooses among its plural forms.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function say(key, values = {}) {
  const found = entry(key);
  const text = typeof found === "object" ? found[new Intl.PluralRules(lang).select(Number(values.n))] ?? found.other : found;
  if (typeof text !== "string") throw new RangeError(`the page has no text ${key}`);
  return text.replace(/\{(\w+)\}/g, (_, name) => values[name].toLocaleString(lang));
}

/** @param {string[]} items */
export const listOf = items => new Intl.ListFormat(lang).format(items);

/** @param {string} moment */
export const dateOf = moment => new Date(moment).toLocaleString(navigator.languages.find(tag => tag.startsWith(lang)) ?? lang, { dateStyle: "medium", timeStyle: "short" });

/**
 * faultOf words an error. One of the transport's names its text by a key.
 * @param {unknown} error
 */
export function faultOf(error) {
  if (!(error instanceof Error)) return String(error);
  return "key" in error && knows(String(error.key)) ? say(String(error.key), { port: location.port || "80" }) : error.message;
}
