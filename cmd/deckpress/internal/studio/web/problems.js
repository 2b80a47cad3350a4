// Showing what is wrong beside the control that can mend it.
import { byId } from "./dom.js";

let shown; // the place of the problem

export function clearProblem() {
  if (shown) shown.textContent = "";
  for (const control of document.querySelectorAll("[aria-invalid]")) control.removeAttribute("aria-invalid");
  byId("stale").hidden = true;
}

// showProblem marks the preview as out of date. A problem without a control in sight is told above it.
export function showProblem({ option, message }) {
  clearProblem();
  const beside = byId(`problem-${option}`);
  shown = beside && !beside.closest("[hidden]") ? beside : byId("problem-general");
  byId("stale").hidden = false;
  byId("elsewhere").hidden = shown !== beside;
  shown.textContent = message;
  shown.closest("details")?.setAttribute("open", "");
  byId(`field-${option}`)?.setAttribute("aria-invalid", "true");
}

export function goToProblem() {
  shown.scrollIntoView({ block: "center" });
  shown.parentElement.querySelector("input:not([hidden]), select, button")?.focus({ preventScroll: true });
}

byId("show-problem").onclick = goToProblem;
