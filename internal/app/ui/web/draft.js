// The problem of one's own that is being edited: its texts, by their files' names, and saving them.
import { wordsOf } from "./api.js";
import { byId, warnings } from "./dom.js";
import { describeAgain } from "./problem.js";
import { Shared } from "./shared.js";

/** @import {Words} from "./dom.js" */
/** @import {Field} from "./field.js" */
/** @typedef {Record<string, string | undefined>} Texts */

/** Its name is "" while none is open. The right solution is the text "reference", and has a "language". @type {{name: string, texts: Texts}} */
export const draft = { name: "", texts: {} };

/** @type {((isOpened: boolean) => void)[]} */
const drawings = [];
/** @type {Shared | undefined} */
let shared;
let hasFailed = false;

/** @param {Words[]} notes */
export const showNotes = (notes) => byId("own-notes").replaceChildren(...warnings(notes));

/** Has a part of the screen drawn after every change, and when another problem is opened. @param {(isOpened: boolean) => void} draw */
export const onDraft = (draw) => drawings.push(draw);

/** Keeps a field showing one of the texts. @param {string} key @param {Field} field */
export const showIn = (key, field) => onDraft((isOpened) => field[isOpened ? "load" : "show"](draft.texts[key] ?? ""));

/** @param {Texts} changed */
function takeTexts(changed) {
  Object.assign(draft.texts, changed);
  for (const draw of drawings) draw(false);
}

/** @param {Promise<unknown> | undefined} saving */
async function report(saving) {
  try {
    await saving;
    if (hasFailed) showNotes([]);
    hasFailed = false;
  } catch (error) {
    showNotes([wordsOf(error)]);
    hasFailed = true;
  }
}

/** An empty text has no file. @param {Texts} changed */
export async function edit(changed) {
  takeTexts(changed);
  shared?.change(changed);
  await saved();
}

/** Also takes over what has changed elsewhere. @returns {Promise<boolean>} whether all is saved */
export async function saved() {
  await report(shared?.sync());
  return !isUnsaved();
}

export const isUnsaved = () => Boolean(shared?.hasUnsavedText);

/** Drops what is unsaved. @param {string} name of a problem, or "" for none */
export async function open(name) {
  /** @type {Texts} */
  const texts = {};
  /** @type {Shared} */
  const opened = new Shared({
    path: "draft",
    query: { name },
    isText: (key) => key !== "language",
    adopt: (changed) => (shared === opened ? takeTexts(/** @type {Texts} */ (changed)) : Object.assign(texts, changed)),
  });
  if (name) await opened.sync();
  shared = name ? opened : undefined;
  Object.assign(draft, { name, texts });
  showNotes([]);
  for (const draw of drawings) draw(true);
}

/** Goes on with the same texts under another name. @param {string} name */
export function rename(name) {
  draft.name = name;
  if (shared) shared.source.query = { name };
}

addEventListener("hashchange", async () => {
  if (!draft.name) return;
  await saved();
  await describeAgain(); // so that a result on it is marked as old
});
