// Undo and redo.
import { isOpen } from "./deck.js";
import { button } from "./elements.js";
import { changed, redo, session, undo } from "./history.js";

/** commitTyping makes a step of what is still being typed. */
function commitTyping() {
  const box = document.activeElement;
  if (box instanceof HTMLInputElement && box.matches(":is(.field, #symbols, #frame-tools) [type=text]") && box.value) box.dispatchEvent(new Event("change"));
}

/** @param {KeyboardEvent} event */
function press(event) {
  const key = event.key?.toLowerCase(); // a browser that fills in a form sends none
  if (!isOpen() || !(event.ctrlKey || event.metaKey) || event.altKey || key !== "z" && key !== "y") return;
  // In a dialog, text is not part of the deck yet, and has the browser's own undo.
  if (document.querySelector("#words-dialog[open], #edit-dialog[open], #ask-dialog[open]") || document.activeElement?.matches("dialog input:is([type=text], [type=search])")) return;
  event.preventDefault();
  commitTyping();
  (key === "y" || event.shiftKey ? redo : undo)();
}

export function startToolbar() {
  addEventListener("pagehide", commitTyping);
  document.addEventListener("visibilitychange", commitTyping); // a phone may end a hidden tab without a word
  addEventListener("keydown", press);
  button("undo").onclick = undo;
  button("redo").onclick = redo;
  changed.on(() => {
    button("undo").disabled = session.past.length === 0;
    button("redo").disabled = session.future.length === 0;
  });
}
