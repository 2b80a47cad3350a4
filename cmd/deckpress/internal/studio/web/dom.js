// Small helpers for the page. Text only ever becomes text nodes, never HTML.

export const byId = id => document.getElementById(id);

// element makes a tag. Names with a hyphen, and "role", are attributes; the rest are properties.
export function element(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name.includes("-") || name === "role") made.setAttribute(name, value);
    else made[name] = value;
  }
  made.append(...children);
  return made;
}

// choice is a radio button or checkbox that looks like a card.
export const choice = (input, ...content) =>
  element("label", { className: "choice" }, element("input", input), ...content);

export const count = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;

export const fillList = (list, texts) => list.replaceChildren(...texts.map(text => element("li", {}, text)));

// showWork shows a progress bar, or hides it if there is no progress.
export function showWork(id, progress) {
  const work = byId(id);
  work.hidden = !progress;
  if (!progress) return;
  const [bar, label] = work.children;
  if (progress.total) bar.value = progress.done / progress.total;
  else bar.removeAttribute("value");
  label.textContent = progress.stage;
}
