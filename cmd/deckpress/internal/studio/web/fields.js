// The kinds of control. Each is made from an option, and gives {node, show}, where show makes it agree with the job.
import { byId, choice, element } from "./dom.js";
import { newID } from "./history.js";
import { baseName, choiceLabel } from "./names.js";
import { set, stated, value } from "./project.js";
import { uploadFor } from "./upload.js";

const typingPause = 200; // milliseconds

// problemOf is the place for an option's problem, unless the page has one already.
const problemOf = name => byId(`problem-${name}`) ? "" : element("p", { className: "problem", id: `problem-${name}`, role: "alert" });

const sentence = help => help.replace(/ \(default.*/, "").replace(/^./, first => first.toUpperCase());

function labelled({ Name, Label, Help }, control, ...more) {
  control.id = `field-${Name}`;
  control.setAttribute("aria-describedby", `problem-${Name}`);
  return element("div", { className: "field", title: sentence(Help) }, element("label", { htmlFor: control.id }, Label), control, ...more, problemOf(Name));
}

const grouped = ({ Name, Label, Help }, ...content) =>
  element("fieldset", { className: "field wide", title: sentence(Help) }, element("legend", {}, Label), ...content, problemOf(Name));

function textInput(name) {
  let timer, gesture;
  const commit = () => {
    timer = clearTimeout(timer);
    if (input.value.trim() !== stated(name)) set({ [name]: input.value.trim() }, gesture);
  };
  const oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(commit, typingPause);
  };
  const onfocus = () => { gesture = newID(); };
  const input = element("input", { type: "text", autocomplete: "off", spellcheck: false, oninput, onfocus, onchange: commit });
  return {
    node: input,
    show() {
      if (!timer && input.value.trim() !== stated(name)) input.value = stated(name);
      input.placeholder = stated(name) ? "" : value(name);
    },
  };
}

function text(option) {
  const input = textInput(option.Name);
  const hint = sentence(option.Help);
  return { node: labelled(option, input.node, hint === option.Label ? "" : element("p", { className: "hint" }, hint)), show: input.show };
}

// menu offers the choices and, where the option takes more than those, a field for any other value.
export function menu(option, pick = picked => set({ [option.Name]: picked })) {
  const { Name, Choices } = option;
  const other = textInput(Name);
  let wantsOther = false;
  const onchange = () => {
    wantsOther = select.value === "";
    if (!wantsOther) return pick(select.value);
    show();
    other.node.focus();
    other.node.select();
  };
  const select = element("select", { onchange }, ...Choices.map(each => new Option(choiceLabel(option, each), each)));
  if (option.Value !== "WORD") select.append(new Option("Another…", ""));
  other.node.ariaLabel = `Another value for ${option.Label}`;
  other.node.addEventListener("blur", () => setTimeout(() => {
    wantsOther = false;
    show();
  }));
  function show() {
    const known = Choices.includes(value(Name)) || option.Value === "WORD";
    other.node.hidden = known && !wantsOther;
    select.value = other.node.hidden ? value(Name) : "";
    other.show();
  }
  return { node: labelled(option, select, other.node), show };
}

export function radios(option, pick = picked => set({ [option.Name]: picked })) {
  const choices = option.Choices.map(each => choice({ type: "radio", name: option.Name, value: each, onchange: () => pick(each) }, choiceLabel(option, each)));
  return {
    node: grouped(option, element("div", { className: "choices" }, ...choices)),
    show() { for (const { control } of choices) control.checked = control.value === value(option.Name); },
  };
}

// checkboxes sets a list. offered tells which of its items suit the game.
export function checkboxes(option, offered = () => true) {
  const onchange = () => set({ [option.Name]: choices.filter(({ control }) => control.checked).map(({ control }) => control.value) });
  const choices = option.Choices.map(each => choice({ type: "checkbox", name: option.Name, value: each, onchange }, choiceLabel(option, each)));
  return {
    node: grouped(option, element("div", { className: "choices" }, ...choices)),
    show() {
      const chosen = value(option.Name).toLowerCase().split(",").map(item => item.trim());
      for (const item of choices) {
        item.control.checked = chosen.includes(item.control.value);
        item.hidden = item.control.value === "none" || !offered(item.control.value) && !item.control.checked;
      }
    },
  };
}

function toggle({ Name, Label, Help }) {
  const box = choice({ type: "checkbox", name: Name, value: "true", onchange: () => set({ [Name]: String(box.control.checked) }) }, Label);
  return {
    node: element("div", { className: "field wide choices", title: sentence(Help) }, box, problemOf(Name)),
    show() { box.control.checked = value(Name) === "true"; },
  };
}

function colourInput({ Name, Label }, usual) {
  let gesture;
  const input = element("input", {
    type: "color", value: usual, "aria-label": `${Label}: colour`,
    oninput: () => set({ [Name]: input.value }, gesture ??= newID()), onchange: () => { gesture = undefined; },
  });
  const canvas = document.createElement("canvas").getContext("2d");
  const show = () => {
    canvas.fillStyle = usual;
    canvas.fillStyle = value(Name); // reads colours by name, and ignores what is none
    if (!gesture) input.value = canvas.fillStyle;
  };
  return { node: input, show };
}

const clearButton = (name, text) => element("button", { type: "button", className: "quiet", onclick: () => set({ [name]: "" }) }, text);

export function colour(option, usual = "#232a68") {
  const input = colourInput(option, usual), clear = clearButton(option.Name, "Usual");
  return {
    node: labelled(option, input.node, " ", clear),
    show() {
      input.show();
      clear.hidden = !stated(option.Name);
    },
  };
}

// filePicker uploads one file for a setting. chosen gives the path in use, if any.
function filePicker({ Name, Label }, chosen, use) {
  const input = element("input", { type: "file", id: `file-${Name}`, hidden: true, "aria-label": Label, onchange: () => uploadFor(Name, input, use) });
  const shown = element("span"), clear = clearButton(Name, "Remove");
  return {
    input,
    node: element("div", { className: "row" }, element("button", { type: "button", onclick: () => input.click() }, "Choose a file…"), input, shown, clear),
    show() {
      shown.textContent = baseName(chosen());
      clear.hidden = !chosen();
    },
  };
}

export function file(option, chosen = () => stated(option.Name), use = undefined) {
  const picker = filePicker(option, chosen, use);
  return { node: grouped(option, picker.node), show: picker.show };
}

// mixed offers the choices, any colour and, if the option takes one, a picture.
function mixed(option, takesPicture) {
  const { Name, Choices } = option;
  const kind = () => Choices.includes(value(Name)) ? value(Name) : value(Name).includes("/") ? "picture" : value(Name) ? "colour" : Choices[0];
  const colourPicker = colourInput(option, "#27408b");
  const picturePicker = filePicker(option, () => kind() === "picture" ? value(Name) : "");
  const kinds = [...Choices, "colour", ...takesPicture ? ["picture"] : []];
  const field = radios({ ...option, Choices: kinds, Labels: { ...option.Labels, colour: "One colour", picture: "Picture…" } }, picked => {
    // The choice of a picture counts only once there is one.
    if (picked !== "picture") return set({ [Name]: picked === "colour" ? colourPicker.node.value : picked });
    picturePicker.input.click();
    show();
  });
  field.node.querySelector(".choices").append(colourPicker.node);
  if (takesPicture) field.node.lastChild.before(picturePicker.node);
  function show() {
    for (const input of field.node.querySelectorAll("[type=radio]")) input.checked = input.value === kind();
    when(() => kind() === "colour", colourPicker).show();
    when(() => kind() === "picture", picturePicker).show();
  }
  return { node: field.node, show };
}

const [switchKind, listKind] = [3, 4]; // as in press.Kind

// control gives the kind of control that suits an option.
export function control(option) {
  if (option.Kind === switchKind) return toggle(option);
  if (option.Value === "FILE") return file(option);
  if (option.Value === "BACK") return mixed(option, true);
  if (option.Value === "COLOUR") return option.Choices ? mixed(option, false) : colour(option);
  if (!option.Choices) return text(option);
  return option.Kind === listKind ? checkboxes(option) : menu(option);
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
