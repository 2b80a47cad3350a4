// What the page calls files, faces, symbols and choices.
import { catalogue, session } from "./history.js";

/** @import { DeckSymbol, Face, Icon, Option } from "./history.js" */

/** @param {string} path */
export const baseName = path => path.slice(path.lastIndexOf("/") + 1);

/** @param {Icon} icon */
export const iconName = ({ names }) => names[session.present.values.lang?.at(-1)?.split("-")[0] ?? "en"] ?? names.en;

/** @param {Face} face */
export function faceName({ file = "", icon, word }) {
  const builtIn = catalogue.icons.find(({ names }) => names.en === icon);
  return word ?? (builtIn ? iconName(builtIn) : icon ?? baseName(file).replace(/\.[^.]*$/, ""));
}

/** @param {DeckSymbol} symbol */
export const symbolName = ({ name, faces }) => name || faceName(faces[0]);

/**
 * @param {Option | undefined} option
 * @param {string} choice
 */
export const choiceLabel = (option, choice) => option?.Labels?.[choice] ?? choice[0].toUpperCase() + choice.slice(1);
