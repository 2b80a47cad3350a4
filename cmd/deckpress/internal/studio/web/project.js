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
// A reload may come before the program has heard of the last change, so the tab keeps that until it has.
const unsentKey = `unsent ${catalogue.run}`;
replace(JSON.parse(sessionStorage.getItem(unsentKey)) ?? catalogue.project);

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
  const text = sessionStorage[unsentKey] = JSON.stringify(project);
  // In order, so that an older project never overtakes a newer one. The preview reports a failure.
  saving = saving.then(() => put("api/project", text)).then(() => {
    if (sessionStorage[unsentKey] === text) delete sessionStorage[unsentKey];
  }, () => {});
  for (const listener of listeners) listener();
}

// What is still being typed counts too.
addEventListener("pagehide", () => document.activeElement.matches("input[type=text]") && document.activeElement.onchange());

// Another tab may have changed the project meanwhile.
document.addEventListener("visibilitychange", async () => {
  if (document.hidden) return;
  await saving;
  const before = JSON.stringify(project);
  const now = await get("api/start").catch(() => null);
  if (now?.run !== catalogue.run || sessionStorage[unsentKey] || JSON.stringify(project) !== before) return;
  if (fingerprint(now.project) !== fingerprint(project)) replace(now.project);
  changed();
});

const fingerprint = ({ values, symbols }) => JSON.stringify([Object.entries(values).sort(), symbols ?? []]);

// faceURL shows one face of a symbol as it will print.
export function faceURL(face, crop = "") {
  const query = new URLSearchParams({ run: catalogue.run, face });
  const photo = crop || value("photo");
  if (photo && isFile(face)) query.set("photo", photo);
  if (value("font") && !face.startsWith("icons:")) query.set("font", value("font"));
  return `api/face?${query}`;
}

export const crops = { auto: "Automatic", circle: "Circle", rounded: "Rounded", whole: "Whole" };
export const isFile = face => !/^(icons|word):/.test(face);
export const iconName = icon => icon[value("lang")] ?? icon.en;
export const baseName = path => path.split("/").at(-1);
