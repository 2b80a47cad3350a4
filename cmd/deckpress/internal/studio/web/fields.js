// The kinds of control. Each gives {node, show}, where show makes it agree with the project.
import { byId, choice, element } from "./dom.js";
import { baseName, project, set, value } from "./project.js";
import { uploadFor } from "./upload.js";

const typingPause = 200; // milliseconds

// problemOf is the place for an option's problem, unless the page has one already.
const problemOf = name => byId(`problem-${name}`) ? "" : element("p", { className: "problem", id: `problem-${name}`, role: "alert" });

function labelled(name, label, control, hint = "") {
  control.id = `field-${name}`;
  control.setAttribute("aria-describedby", `problem-${name}`);
  return element("div", { className: "field" }, element("label", { htmlFor: control.id }, label), control,
    ...hint ? [element("p", { className: "hint" }, hint)] : [], problemOf(name));
}

const grouped = (name, label, ...content) =>
  element("fieldset", { className: "field wide" }, element("legend", {}, label), ...content, problemOf(name));

export function textInput(name, placeholder) {
  let timer;
  const commit = () => {
    clearTimeout(timer);
    if (input.value.trim() !== value(name)) set({ [name]: input.value.trim() });
  };
  const oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(commit, typingPause);
  };
  const input = element("input", { type: "text", placeholder, autocomplete: "off", spellcheck: false, oninput, onchange: commit });
  return {
    node: input,
    show() { if (document.activeElement !== input) input.value = value(name); },
  };
}

export function text(name, label, placeholder, hint) {
  const input = textInput(name, placeholder);
  return { node: labelled(name, label, input.node, hint), show: input.show };
}

// menu offers labels by value; usual gives the one that holds while nothing is set.
export function menu(name, label, labels, usual = () => Object.keys(labels)[0]) {
  const select = element("select", { onchange: () => set({ [name]: select.value }) },
    ...Object.entries(labels).map(([value, label]) => new Option(label, value)));
  return {
    node: labelled(name, label, select),
    show() {
      const chosen = value(name) || usual();
      if (![...select.options].some(option => option.value === chosen)) select.append(new Option(chosen, chosen));
      select.value = chosen;
    },
  };
}

export function radios(name, label, labels, current, pick = picked => set({ [name]: picked })) {
  const choices = Object.entries(labels).map(([value, label]) => choice({ type: "radio", name, value, onchange: () => pick(value) }, label));
  return {
    node: grouped(name, label, element("div", { className: "choices" }, ...choices)),
    show() { for (const { control } of choices) control.checked = control.value === current(); },
  };
}

// checkboxes sets a list. offered tells which of its items suit the game.
export function checkboxes(name, label, labels, offered = () => true) {
  const onchange = () => set({ [name]: choices.filter(({ control }) => control.checked).map(({ control }) => control.value) });
  const choices = Object.entries(labels).map(([value, label]) => choice({ type: "checkbox", name, value, onchange }, label));
  return {
    node: grouped(name, label, element("div", { className: "choices" }, ...choices)),
    show() {
      const chosen = (project.values[name] ?? []).flatMap(list => list.split(",")).map(item => item.trim());
      for (const item of choices) {
        item.control.checked = chosen.includes(item.control.value);
        item.hidden = !offered(item.control.value) && !item.control.checked;
      }
    },
  };
}

export function colourInput(name, label, usual) {
  const input = element("input", { type: "color", value: usual, "aria-label": label, oninput: () => set({ [name]: input.value }) });
  const canvas = document.createElement("canvas").getContext("2d");
  const show = () => {
    canvas.fillStyle = usual;
    canvas.fillStyle = value(name); // reads colours by name, and ignores what is none
    if (document.activeElement !== input) input.value = canvas.fillStyle;
  };
  return { node: input, show };
}

export function colour(name, label, usual) {
  const input = colourInput(name, label, usual);
  return { node: labelled(name, label, input.node), show: input.show };
}

// filePicker uploads one file for a setting. chosen gives the path in use, if any.
export function filePicker(name, prompt, chosen = () => value(name)) {
  const input = element("input", { type: "file", id: `file-${name}`, hidden: true, "aria-label": prompt, onchange: () => uploadFor(name, input) });
  const shown = element("span");
  const clear = element("button", { type: "button", className: "quiet", onclick: () => set({ [name]: "" }) }, "Remove");
  return {
    node: element("div", { className: "row" }, element("button", { type: "button", onclick: () => input.click() }, prompt), input, shown, clear),
    show() {
      shown.textContent = baseName(chosen());
      clear.hidden = !chosen();
    },
  };
}

export function file(name, label, prompt, chosen) {
  const picker = filePicker(name, prompt, chosen);
  return { node: grouped(name, label, picker.node), show: picker.show };
}

// when shows a control only while it matters.
export function when(matters, field) {
  return {
    node: field.node,
    show() {
      field.node.hidden = !matters();
      field.show();
    },
  };
}
