// The place for a result, whether it is live or from the history.
import { ask, request } from "./api.js";
import { editor } from "./code.js";
import { byId, rendered, say, translate } from "./dom.js";
import { described } from "./problem.js";
import { change, onChange, referenceFor, state } from "./state.js";

/** @import {Words} from "./dom.js" */
/** @import {Mark} from "./editor.js" */
/** @import {Request} from "./state.js" */
/** @typedef {{id: string, problem: string, problemVersion?: string, isUnfinished?: boolean, request: Request & {reference: string, referenceFor: string}}} Checked */

/** The options that decide whether a run is right. The others only steer the search. */
const JUDGING_OPTIONS = ["timeLimit", "memoryLimit", "compare", "ignoreCase", "tolerance"];

const result = byId("result");
/** @type {WeakMap<Element, string>} each part as the server sent it */
const sent = new WeakMap();
/** @type {Checked | undefined} what the result is about */
let checked;

export function clearResult() {
  result.replaceChildren();
  checked = undefined;
  editor.marks = [];
  change({ check: "" });
}

/** Leaves alone the parts that are as they were, which the user may be reading or playing. @param {string} html */
export function showParts(html) {
  const parts = [...rendered(html).children].map((part) => {
    const source = part.outerHTML;
    const kept = [...result.children].find((old) => sent.get(old) === source) ?? part;
    sent.set(kept, source);
    return kept;
  });
  for (const old of [...result.children]) if (!parts.includes(old)) old.remove();
  for (const [index, part] of parts.entries()) if (result.children[index] !== part) result.insertBefore(part, result.children[index] ?? null);
  translate();
}

/** @param {string} id @param {AbortSignal} [signal] @returns {Promise<Checked>} */
export const entryOf = (id, signal) => ask("GET", `checks/${id}`, { signal });

/** The suspect lines of the result that is shown. @param {string} text that was checked @returns {Mark[]} */
function marksOn(text) {
  return [...result.querySelectorAll("#source [data-line]")].map((button) => {
    const isLikeliest = button.parentElement?.previousElementSibling?.matches(".first");
    return { text, line: Number(button.getAttribute("data-line")), kind: isLikeliest ? "fault" : "suspect" };
  });
}

/** @param {Checked} entry @param {AbortSignal} [signal] */
export async function showResult(entry, signal) {
  const view = await request("GET", `checks/${entry.id}/view`, { signal });
  showParts(await view.text());
  checked = entry;
  editor.marks = marksOn(entry.request.code);
  change({ check: entry.id });
}

/** Whether the history has the code that is in the editor. */
export const isCodeChecked = () => checked?.request.code === state.code;

/** Shows the result that was there before a reload. */
export async function restoreResult() {
  if (!state.check) return;
  const entry = await entryOf(state.check).catch(clearResult); // it has been deleted
  if (entry) await showResult(entry);
}

/** The pasted right solution that a check was given. @param {Checked} entry */
export const referenceOf = ({ request, problem }) => (request.referenceFor === problem ? request.reference : "");

/** Says what is no longer as it was checked, if anything. @param {Checked} entry @returns {Words | undefined} */
function changeSince(entry) {
  const { request, problem, problemVersion } = entry;
  const found = described();
  /** @param {string} ko @param {string} en */
  const since = (ko, en) => ({ ko: `이 결과가 나온 뒤에 ${ko} 바뀌었습니다.`, en: `${en} has changed since this result.` });
  if (request.code !== state.code) return since("코드가", "The code");
  if (found ? found.problem?.name !== problem : request.problem !== state.problem) return since("문제가", "The problem");
  if (found && problemVersion && found.version !== problemVersion) return since("문제의 형식이나 예제, 맞는 풀이가", "The problem's format, a sample or its right solution");
  if (referenceOf(entry).trim() !== referenceFor(problem).trim()) return since("맞는 풀이가", "The right solution");
  if (request.language && state.language && request.language !== state.language) return since("언어가", "The language");
  return JUDGING_OPTIONS.some((name) => request.options[name] !== state.options[name]) ? since("옵션이", "An option") : undefined;
}

result.addEventListener("click", (event) => {
  const line = /** @type {Element} */ (event.target).closest("[data-line]")?.getAttribute("data-line");
  if (line) editor.goTo(Number(line), checked?.request.code);
});
onChange(() => {
  say(byId("outdated"), checked && changeSince(checked));
  byId("cut-off").hidden = !checked?.isUnfinished;
  byId("guessed").hidden = !result.querySelector("#verdict.compile_error") || state.isLanguageChosen || state.name !== "";
  // A fix would undo later edits, and a file on disk is never changed.
  document.getElementById("apply-fix")?.toggleAttribute("hidden", !isCodeChecked() || state.file !== "");
});
