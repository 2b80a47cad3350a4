// Putting a question to the user, where a guess could cost them work.
import { dialog, make, part, untilClosed, whenFree } from "./elements.js";
import { say } from "./words.js";

/**
 * @param {string} question
 * @param {string[]} answers the likeliest first
 * @returns {Promise<number>} the index of the answer, or -1 for none
 */
export async function ask(question, answers) {
  const modal = dialog("ask-dialog");
  await whenFree(modal);
  let chosen = -1;
  part("ask-question").textContent = question;
  part("ask-answers").replaceChildren(...[...answers, say("cancel")].map((answer, i) => make("button", {
    type: "button",
    className: i === 0 ? "primary" : "",
    onclick() {
      chosen = i < answers.length ? i : -1;
      modal.close();
    },
  }, answer)));
  await untilClosed(modal);
  return chosen;
}
