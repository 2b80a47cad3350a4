// What the user has chosen, and what the program has made of it.
import { catalogue, change, session } from "./history.js";
import { symbolName } from "./names.js";

export { catalogue };

export const option = name => catalogue.options.find(({ Name }) => Name === name);

// stated is what the user has set, and value what is in force, as the program last resolved it.
export const stated = name => session.present.values[name]?.at(-1) ?? "";
export const resolved = {};
export const value = name => resolved[name] ?? stated(name);
export const design = () => stated("design") || "dobble";
export const isGraph = () => value("rule") === "graph";
export const symbols = () => session.present.symbols;

// set changes settings; an empty one returns to its default.
export function set(settings, gesture) {
  const [first] = Object.keys(settings);
  for (const [name, text] of Object.entries(settings)) resolved[name] = [text].flat().join(",");
  change(`changing “${option(first).Label}”`, ({ values }) => {
    for (const [name, text] of Object.entries(settings)) {
      if (text?.length) values[name] = [text].flat();
      else delete values[name];
    }
  }, gesture);
}

// addSymbols keeps the picked icons last, so that those are left out first.
export function addSymbols(added) {
  const isIcon = ({ faces }) => faces.length === 1 && Boolean(faces[0].icon);
  if (added.length === 0) return;
  change(`adding ${added.length > 1 ? `${added.length} symbols` : symbolName(added[0])}`, deck => {
    deck.symbols = [...deck.symbols, ...added].sort((a, b) => isIcon(a) - isIcon(b));
  });
}

// A face looks otherwise only under these options.
const shapesFace = ({ Name, Group }) => Group === "Pictures and words" && Name !== "match" || ["font", "lang"].includes(Name);

// faceURL shows one face of a symbol as it will print.
export function faceURL(face, name) {
  const values = face.icon ? {} : Object.fromEntries(Object.entries(session.present.values).filter(([key]) => shapesFace(option(key))));
  if (face.file) values.rim = ["none"]; // its colour depends on the other photos
  return `api/face?${new URLSearchParams({ of: JSON.stringify({ values, symbols: [{ name: values.captions && name, faces: [face] }] }) })}`;
}

