// What the page holds, besides a draft. banrye keeps it, since the browser's own storage is tied to a port that changes.
import { afterPause } from "./api.js";
import { differ, Shared } from "./shared.js";

/** @import {Field} from "./field.js" */
/** @typedef {Record<string, number | string | boolean>} Options */
/** @typedef {{problem: string, language: string, name: string, code: string, file: string, options: Options}} Request */
/** @typedef {Request & {isLanguageChosen: boolean, lang: string, check: string, statement: string}} State */

/** @type {State} */
export const state = { problem: "", language: "", name: "", code: "", file: "", options: {}, isLanguageChosen: false, lang: "", check: "", statement: "" };
/** @type {Map<string, string>} the right solutions that have been pasted, by their problems' names */
const references = new Map();

/** @type {((isFirst: boolean) => void)[]} */
const drawings = [];
let isLoaded = false;

/** Has a part of the page drawn once all is loaded, and after every change. @param {(isFirst: boolean) => void} draw */
export const onChange = (draw) => drawings.push(draw);

/** Keeps a field showing one of the texts. What was stored is no step to undo. @param {"problem" | "code" | "statement"} key @param {Field} field */
export const showState = (key, field) => onChange((isFirst) => field[isFirst ? "load" : "show"](state[key]));

export function redraw() {
  if (isLoaded) for (const draw of drawings) draw(false);
}

const sharedState = new Shared({
  path: "editor",
  isText: (key) => key === "code" || key === "statement",
  adopt(changed) {
    // Each tab keeps its own result and language, and only the one that was asked to follows a file.
    const own = { check: state.check, lang: state.lang, file: "file" in changed ? "" : state.file };
    changeHere(isLoaded ? { ...changed, ...own } : changed);
  },
});
const sharedReferences = new Shared({
  path: "references",
  isText: () => true,
  adopt(changed) {
    for (const [problem, code] of Object.entries(changed)) references.set(problem, String(code));
    redraw();
  },
});
const allShared = [sharedState, sharedReferences];

/** Saves what is unsaved, and takes over what other tabs have changed. */
export const sync = () => Promise.all(allShared.map((shared) => shared.sync()));

export const hasUnsavedText = () => allShared.some((shared) => shared.hasUnsavedText);

export const saveTexts = () => Promise.all(allShared.map((shared) => shared.hasUnsavedText && shared.sync()));

/** A check is given the right solution that is stored. */
export const saveReferences = async () => sharedReferences.hasUnsavedText && sharedReferences.sync();

const saveStateSoon = afterPause(sharedState.sync);
const saveReferencesSoon = afterPause(saveReferences);

/** @param {Partial<State>} changed */
export function change(changed) {
  if (note(changed)) sharedState.sync();
}

/** Is `change` for each key, since a long text takes a while to send. @param {Partial<State>} changed */
export function changeByTyping(changed) {
  if (note(changed)) saveStateSoon();
}

/** @param {Partial<State>} changed @returns {boolean} whether there is something to save */
function note(changed) {
  // Another tab may be following a file, which an edit here must stop.
  const news = Object.entries(changed).filter(([key, value]) => key === "file" || differ(value, state[/** @type {keyof State} */ (key)]));
  changeHere(changed);
  sharedState.change(Object.fromEntries(news));
  return news.length > 0;
}

/** A change that only concerns this tab, and is not saved. @param {Partial<State>} changed */
export function changeHere(changed) {
  Object.assign(state, changed);
  redraw();
}

/** @param {string} problem */
export const referenceFor = (problem) => references.get(problem) ?? "";

/** @param {string} problem @param {string} code */
export function setReference(problem, code) {
  references.set(problem, code);
  sharedReferences.change({ [problem]: code });
  saveReferencesSoon();
  redraw();
}

/** Shows what can be read, even if the rest cannot. */
export async function load() {
  const loading = allShared.map((shared) => shared.sync());
  await Promise.allSettled(loading);
  isLoaded = true;
  for (const draw of drawings) draw(true);
  await Promise.all(loading);
}
