// The studio's files, by path, in the browser's IndexedDB. All tabs of one site share them.

// Sites on other paths of the same host have files of their own.
const siteName = `deckpress ${new URL("..", import.meta.url).pathname}`;

/** @param {string} prefix */
const startingWith = prefix => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/** @type {Promise<IDBDatabase>} */
const database = new Promise((resolve, reject) => {
  const opening = indexedDB.open(siteName);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  opening.onsuccess = () => resolve(opening.result);
  opening.onerror = () => reject(opening.error);
});

/**
 * transact gives the result of a request, once its transaction is safely over.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(files: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T>}
 */
async function transact(mode, ask) {
  const transaction = (await database).transaction("files", mode);
  const asked = ask(transaction.objectStore("files"));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(asked.result);
    transaction.onabort = () => reject(transaction.error ?? new Error("the browser's storage gave up"));
  });
}

/**
 * The files that only this tab has: its downloads, and what the browser's storage refused.
 * @type {Map<string, File>}
 */
const unkept = new Map();

// A browser without storage keeps nothing, which is no failure.
const hasDatabase = database.then(() => true, () => false);

/**
 * @param {string} path
 * @returns {Promise<File | undefined>}
 */
async function read(path) {
  return unkept.get(path) ?? (await hasDatabase ? transact("readonly", files => files.get(path)) : undefined);
}

/** @param {string} prefix of the paths that it gives */
async function list(prefix) {
  const kept = await hasDatabase ? await transact("readonly", files => files.getAllKeys(startingWith(prefix))) : [];
  return [...kept.map(String), ...[...unkept.keys()].filter(path => path.startsWith(prefix))];
}

/** @param {string} path of a file or a folder */
async function remove(path) {
  const within = path === "." ? "" : `${path}/`;
  for (const other of unkept.keys()) if (other === path || other.startsWith(within)) unkept.delete(other);
  if (!await hasDatabase) return;
  await transact("readwrite", files => {
    files.delete(path);
    return files.delete(startingWith(within));
  });
}

/**
 * write replaces a file as a whole.
 * @param {string} path
 * @param {File} file
 * @param {() => void} warn is called if the file will not survive a reload
 */
async function write(path, file, warn) {
  unkept.set(path, file);
  if (path.startsWith("downloads/")) return;
  try {
    await transact("readwrite", files => files.put(file, path));
    if (unkept.get(path) === file) unkept.delete(path);
  } catch {
    warn();
  }
}

/** sweep removes the uploads that no kept deck names, once they are too old to be wanted back. */
async function sweep() {
  const aWeekAgo = Date.now() - 7 * 24 * 3600_000;
  const paths = await list("");
  const decks = await Promise.all(paths.filter(path => !path.startsWith("uploads/")).map(async path => (await read(path))?.text()));
  for (const path of paths.filter(path => path.startsWith("uploads/"))) {
    const named = decks.some(deck => deck?.includes(path.split("/")[1]));
    if (!named && ((await read(path))?.lastModified ?? 0) < aWeekAgo) await remove(path);
  }
}

/**
 * openStorage gives the functions behind store.go.
 * @param {() => void} warn is called when a file will not survive a reload
 */
export async function openStorage(warn) {
  // Every tab holds a share of the lock, since its history may want any upload back.
  await navigator.locks?.request(siteName, { ifAvailable: true }, alone => alone && sweep()).catch(() => {});
  navigator.locks?.request(siteName, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});

  /** @param {string} path */
  function create(path) {
    /** @type {Blob[]} */
    const parts = []; // which the browser may move to disk
    return {
      write: (/** @type {BlobPart} */ chunk) => void parts.push(new Blob([chunk])),
      close: () => write(path, new File(parts.splice(0), ""), warn),
    };
  }
  return { read, list, create, remove };
}
