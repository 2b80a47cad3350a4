// Showing a picture that the program draws.
import { pictureSource } from "./transport.js";

/** @type {WeakMap<HTMLImageElement, AbortController>} */
const latest = new WeakMap();

/**
 * show puts the picture at a path into an image, which keeps its old one until then and is
 * aria-busy meanwhile. It returns when the picture is there, has failed or is no longer wanted.
 * @param {HTMLImageElement} image
 * @param {string} path
 * @returns {Promise<void>}
 */
export async function show(image, path) {
  if (image.dataset.path === path) return;
  image.dataset.path = path;
  image.ariaBusy = "true";
  latest.get(image)?.abort();
  const mine = new AbortController();
  latest.set(image, mine);

  // An empty source fails as a missing file does.
  const source = await pictureSource(path, mine.signal).catch(() => "data:,");
  if (mine.signal.aborted) return;
  await new Promise(done => {
    for (const type of ["load", "error"]) image.addEventListener(type, done, { signal: mine.signal });
    mine.signal.addEventListener("abort", done);
    image.src = source;
  });
  if (mine.signal.aborted) return;
  mine.abort();
  image.ariaBusy = null;
}
