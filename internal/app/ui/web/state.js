// What the main screen holds. banrye keeps it, since the browser's own storage is tied to a port that changes.
import { ask, inTurn, request } from "./api.js";

/** @typedef {Record<string, number | string | boolean>} Options */
/** @typedef {{problem: string, language: string, name: string, code: string, file: string, options: Options, reference: string, referenceFor: string}} Request */
/** @typedef {Request & {isLanguageChosen: boolean, lang: string, check: string}} State */

/** @type {State} */
export const state = { problem: "", language: "", name: "", code: "", file: "", options: {}, reference: "", referenceFor: "", isLanguageChosen: false, lang: "", check: "" };

/** @type {(() => void)[]} */
const drawings = [];

/** Has a part of the page drawn after every change. @param {() => void} draw */
export const onChange = (draw) => drawings.push(draw);

export const save = inTurn(() => request("PUT", "editor", { json: state }));

/** @param {Partial<State>} changed */
export function change(changed) {
  changeHere(changed);
  save();
}

/** A change that only concerns this tab, and is not saved. @param {Partial<State>} changed */
export function changeHere(changed) {
  Object.assign(state, changed);
  for (const draw of drawings) draw();
}

export async function load() {
  try {
    changeHere(await ask("GET", "editor"));
  } catch (error) {
    changeHere({});
    throw error;
  }
}
