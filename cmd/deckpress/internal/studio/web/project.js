// What the user has chosen. The program keeps a copy, so that a reload loses nothing.
import { get, put } from "./api.js";

export const catalogue = await get("api/start");
export const project = {};
const listeners = [];

// replace starts over with another project.
export function replace(other) {
  project.values = other.values ?? {};
  project.symbols = other.symbols ?? [];
}
replace(catalogue.project);

export const value = name => project.values[name]?.at(-1) ?? "";
export const design = () => value("design") || "dobble";
export const isGraph = () => ["hoffman-singleton", "petersen"].includes(design());

// set changes settings; an empty one returns to its default.
export function set(settings) {
  for (const [name, text] of Object.entries(settings)) {
    if (text.length) project.values[name] = [text].flat();
    else delete project.values[name];
  }
  changed();
}

export const onChange = listener => listeners.push(listener);

let saving = Promise.resolve();
export function changed() {
  // In order, so that an older project never overtakes a newer one. The preview reports a failure.
  saving = saving.then(() => put("api/project", project)).catch(() => {});
  for (const listener of listeners) listener();
}

// faceURL shows one face of a symbol as it will print.
export function faceURL(face, crop = "") {
  const query = new URLSearchParams({ run: catalogue.run, face });
  const photo = crop || value("photo");
  if (photo && isFile(face)) query.set("photo", photo);
  if (value("font") && !face.startsWith("icons:")) query.set("font", value("font"));
  return `api/face?${query}`;
}

export const isFile = face => !/^(icons|word):/.test(face);
export const iconName = icon => icon[value("lang")] ?? icon.en;
export const baseName = path => path.split("/").at(-1);
