// Loading pictures only as they scroll into sight. A browser's own lazy loading looks so far ahead that it would draw a whole deck.
import { show } from "./picture.js";

// Pictures that load together appear together, late. In turns, the first appears soon and an outdated one is never asked for.
const atOnce = 2;

// lazyPictures gives a function that sets the address of a picture within the scrolling element.
// The old picture stays until its successor is there, or for good if the address is empty.
export function lazyPictures(scroller) {
  const wanted = new WeakMap();
  const inSight = new Set();
  const loading = new Map();

  function loadNext() {
    for (const picture of inSight) {
      const url = wanted.get(picture);
      if (!url || url === picture.dataset.path || loading.size >= atOnce && !loading.has(picture)) continue;
      loading.set(picture, url);
      show(picture, url).then(() => {
        if (loading.get(picture) !== url) return; // its successor has taken the turn
        loading.delete(picture);
        requestAnimationFrame(loadNext); // so that this one is painted first
      });
    }
  }

  const watcher = new IntersectionObserver(entries => {
    for (const { target, isIntersecting } of entries) inSight[isIntersecting ? "add" : "delete"](target);
    loadNext();
  }, { root: scroller, rootMargin: "60px" });

  return (picture, url) => {
    wanted.set(picture, url);
    watcher.observe(picture);
    loadNext();
  };
}
