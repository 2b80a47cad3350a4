// The browser's IndexedDB, with its one table of files by path. All tabs of one site share it.

// Sites on other paths of the same host have files of their own.
export const siteName = `deckpress ${new URL("..", import.meta.url).pathname}`;

/** @returns {Promise<IDBDatabase>} */
const connect = () => new Promise((resolve, reject) => {
  const opening = indexedDB.open(siteName);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  opening.onerror = () => reject(opening.error);
  opening.onsuccess = () => {
    opening.result.onversionchange = () => opening.result.close();
    resolve(opening.result);
  };
});

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/**
 * transact gives the result of a request, once its transaction is safely over. After a failure it connects anew and tries
 * once more: Safari closes the connection of a tab in the background, and so does every browser that clears its data.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(files: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T>}
 */
export function transact(mode, ask) {
  /** @returns {Promise<T>} */
  async function attempt() {
    const used = connection ??= connect();
    try {
      const transaction = (await used).transaction("files", mode);
      const asked = ask(transaction.objectStore("files"));
      return await new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(asked.result);
        transaction.onabort = () => reject(transaction.error);
      });
    } catch (cause) {
      if (connection === used) connection = undefined;
      used.then(database => database.close(), () => {});
      throw new Error("the browser's storage does not answer; reload the page", { cause });
    }
  }
  return attempt().catch(attempt);
}
