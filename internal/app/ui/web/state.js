// What the main screen holds. banrye keeps it, since the browser's own storage is tied to a port that changes.
import { afterPause } from "./api.js";
import { differ, Shared } from "./shared.js";

/** @typedef {Record<string, number | string | boolean>} Options */
/** @typedef {{problem: string, language: string, name: string, code: string, file: string, options: Options, reference: string, referenceFor: string}} Request */
/** @typedef {Request & {isLanguageChosen: boolean, lang: string, check: string}} State */

/** @type {State} */
export const state = { problem: "", language: "", name: "", code: "", file: "", options: {}, reference: "", referenceFor: "", isLanguageChosen: false, lang: "", check: "" };

/** @type {(() => void)[]} */
const drawings = [];
let isLoaded = false;

/** Has a part of the page drawn after every change. @param {() => void} draw */
export const onChange = (draw) => drawings.push(draw);

/** Each tab keeps its own result and language, and only the one that was asked to follows a file. @param {Partial<State>} changed */
function adopt(changed) {
  const own = { check: state.check, lang: state.lang, file: "file" in changed ? "" : state.file };
  changeHere(isLoaded ? { ...changed, ...own } : changed);
}

export const shared = new Shared({ path: "editor", isText: (key) => key === "code" || key === "reference", adopt });

const saveSoon = afterPause(() => shared.sync());

/** @param {Partial<State>} changed */
export function change(changed) {
  if (note(changed)) shared.sync();
}

/** Is `change` for each key, since a long text takes a while to send. @param {Partial<State>} changed */
export function changeByTyping(changed) {
  if (note(changed)) saveSoon();
}

/** @param {Partial<State>} changed @returns {boolean} whether there is something to save */
function note(changed) {
  // Another tab may be following a file, which an edit here must stop.
  const news = Object.entries(changed).filter(([key, value]) => key === "file" || differ(value, state[/** @type {keyof State} */ (key)]));
  changeHere(changed);
  shared.change(Object.fromEntries(news));
  return news.length > 0;
}

/** A change that only concerns this tab, and is not saved. @param {Partial<State>} changed */
export function changeHere(changed) {
  Object.assign(state, changed);
  for (const draw of drawings) draw();
}

export async function load() {
  try {
    await shared.sync();
  } finally {
    isLoaded = true;
    changeHere({});
  }
}
