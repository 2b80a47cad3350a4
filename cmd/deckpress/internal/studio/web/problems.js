// Showing what is wrong beside the control that can mend it.
import { byId } from "./dom.js";

let shown; // the place of the problem

// inPageWords names the page's controls where a message names flags.
export const inPageWords = message => message.replace(/^--[a-z-]+: /, "").replace(/(?<=^|[ (])--([a-z-]+)/g, (flag, option) => {
  const label = byId(`field-${option}`)?.labels[0] ?? byId(`problem-${option}`)?.closest("fieldset")?.firstChild;
  return label ? `“${label.textContent}”` : flag;
});

export function clearProblem() {
  if (shown) shown.textContent = "";
  for (const control of document.querySelectorAll("[aria-invalid]")) control.removeAttribute("aria-invalid");
  byId("stale").hidden = true;
}

export function showProblem({ option, message }) {
  clearProblem();
  shown = byId(`problem-${option}`);
  if (!shown || shown.closest("[hidden]")) shown = byId("problem-general");
  shown.textContent = inPageWords(message);
  shown.closest("details")?.setAttribute("open", "");
  byId(`field-${option}`)?.setAttribute("aria-invalid", "true");
  byId("stale").hidden = false;
}

byId("show-problem").onclick = () => {
  shown.scrollIntoView({ block: "center" });
  shown.parentElement.querySelector("input:not([hidden]), select, button")?.focus({ preventScroll: true });
};
