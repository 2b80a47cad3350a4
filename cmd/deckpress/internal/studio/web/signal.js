// Letting one part of the page follow another that does not know of it.

/**
 * @template {unknown[]} [Args=[]]
 * @returns {{ on(listener: (...args: Args) => unknown): void, emit(...args: Args): void }}
 */
export function signal() {
  /** @type {((...args: Args) => unknown)[]} */
  const listeners = [];
  return {
    on: listener => void listeners.push(listener),
    emit: (...args) => listeners.forEach(listener => listener(...args)),
  };
}
