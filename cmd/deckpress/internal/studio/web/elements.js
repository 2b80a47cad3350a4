// Finding the page's elements by their type.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function find(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new TypeError(`the page has no ${type.name} #${id}`);
  return found;
}

/** @param {string} id */
export const button = id => find(id, HTMLButtonElement);
/** @param {string} id */
export const input = id => find(id, HTMLInputElement);
/** @param {string} id */
export const dialog = id => find(id, HTMLDialogElement);
/** @param {string} id */
export const part = id => find(id, HTMLElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {HTMLDialogElement} modal is waited for, while it is in use */
export async function whenFree(modal) {
  while (modal.open) await new Promise(done => modal.addEventListener("close", done, { once: true }));
}

/**
 * @param {HTMLDialogElement} modal
 * @returns {Promise<void>} kept when the dialog, which it opens, has closed
 */
export function untilClosed(modal) {
  modal.showModal();
  return new Promise(done => modal.addEventListener("close", () => done(), { once: true }));
}
