// Loading pictures only as they scroll into sight. A browser's own lazy loading looks so far ahead that it would draw a whole deck.
import { showPicture } from "./dom.js";

// lazyPictures gives a function that sets the address of a picture within the scrolling element.
// The old picture stays until its successor is there, or for good if the address is empty.
export function lazyPictures(scroller) {
  const wanted = new WeakMap();
  const inSight = new WeakSet();
  const load = picture => inSight.has(picture) && wanted.get(picture) && showPicture(picture, wanted.get(picture));
  const watcher = new IntersectionObserver(entries => {
    for (const { target, isIntersecting } of entries) {
      inSight[isIntersecting ? "add" : "delete"](target);
      load(target);
    }
  }, { root: scroller, rootMargin: "60px" });
  return (picture, url) => {
    wanted.set(picture, url);
    watcher.observe(picture);
    load(picture);
  };
}
